// How many frames a second the page of `islands` shows, with the processor slowed four times.
// usage: LEDGE=$PWD/build/release/bin/ledge node bench/web/frames.mjs [MAP]
import path from "node:path";
import { launch, withPage } from "../../tests/web/browser.mjs";
import { SCREENS, Thumbs, boxOf, button, phone } from "../../tests/web/phone.mjs";

const SECONDS = 6;
const map = process.argv[2] ? path.resolve(process.argv[2]) : "islands";
const browser = await launch();
console.log("| Screen | Frames a second | Slower than 25 ms |\n|---|--:|--:|");
for (const screen of [0, 2, 4, 5, 8].map((i) => SCREENS[i])) {
    await withPage(browser, [map], phone(...screen), async (page) => {
        const thumbs = await Thumbs.on(page);
        await thumbs.press(1, button("right"));
        await thumbs.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        const timing = page.evaluate(async (seconds) => {
            const all = [];
            let last = await new Promise(requestAnimationFrame);
            for (const start = last; last < start + 1000 * (seconds + 1); ) {
                const now = await new Promise(requestAnimationFrame);
                if (now > start + 1000) all.push(now - last);
                last = now;
            }
            return all;
        }, SECONDS);
        // It jumps, so that it goes on through the level.
        const jump = await boxOf(page, button("jump"));
        for (let i = 0; i < 2 * SECONDS; ++i) {
            await thumbs.put(2, i % 2 ? undefined : { x: jump.x + 9, y: jump.y + 9 });
            await page.waitForTimeout(400);
        }
        const gaps = await timing;
        const rate = (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
        const slow = (100 * gaps.filter((gap) => gap > 25).length) / gaps.length;
        console.log(`| ${screen[0]}×${screen[1]} at ${screen[2]} | ${rate.toFixed(1)} | ${slow.toFixed(1)}% |`);
    });
}
await browser.close();
