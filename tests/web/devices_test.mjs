// The page with keys and gamepads.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { frames, launch, ledge, serve, started, stopClock, until, withPage, write } from "./browser.mjs";
import "./maps.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const desktop = { prepare: stopClock };

/** Chromium cannot emulate a gamepad, so this stands in for the browser's list of them. */
function holdPad(page, axes, down, mapping = "standard") {
    return page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), {
        axes,
        mapping,
        buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
    });
}

test("keys play, pause and restart, on any layout", async () => {
    await withPage(browser, ["flat.tmx"], desktop, async (page) => {
        const start = await frames(page, 5);
        assert.match(await page.innerText("#hint"), /Jump: Space/);
        await page.keyboard.down("KeyD");
        await page.keyboard.down("Space");
        const { box } = await frames(page, 15);
        assert.ok(box[0] > start.box[0] && box[1] < start.box[1] - 16);
        for (const key of ["p", "Escape"]) {
            await page.keyboard.press(key);
            assert.equal((await frames(page, 5)).tick, 20);
            await page.keyboard.press(key);
            assert.equal((await frames(page, 0)).paused, false);
        }

        const ticksAfter = async ([key, code]) => {
            await frames(page, 5);
            await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
            return (await frames(page, 0)).tick;
        };
        // US, with Caps Lock, Russian, an input method, Dvorak and Colemak.
        const layouts = [["r", "KeyR"], ["R", "KeyR"], ["к", "KeyR"], ["Process", "KeyR"], ["r", "KeyO"], ["r", "KeyS"]];
        for (const layout of layouts) assert.equal(await ticksAfter(layout), 0, layout.join());
        assert.equal(await ticksAfter(["o", "KeyR"]), 5);
    });
});

test("a key is let go of when the page loses the focus", async () => {
    await withPage(browser, ["flat.tmx"], desktop, async (page) => {
        await page.keyboard.down("ArrowRight");
        await frames(page, 30);
        await page.evaluate(() => dispatchEvent(new Event("blur")));
        const { box } = await frames(page, 30);
        assert.deepEqual((await frames(page, 10)).box, box);
    });
});

test("Tab reaches the buttons, and Space presses them", async () => {
    await withPage(browser, ["flat.tmx"], desktop, async (page) => {
        await frames(page, 5);
        const reached = [];
        for (const key of ["Tab", "Space", "Tab", "Enter"]) {
            await page.keyboard.press(key);
            reached.push(await page.evaluate(() => document.activeElement.id));
        }
        assert.deepEqual(reached, ["pause", "resume", "restart", ""]);
        assert.equal((await frames(page, 1)).tick, 1);
    });
});

test("a gamepad plays, Start pauses, and hints name its buttons", async () => {
    await withPage(browser, ["flat.tmx"], desktop, async (page) => {
        const start = await frames(page, 5);
        for (const paused of [true, false]) {
            await holdPad(page, [0.1, 0], [9]);
            assert.deepEqual(await frames(page, 0), { ...start, paused });
            await holdPad(page, [0.1, 0], []);
            await frames(page, 0);
        }
        assert.match(await page.innerText("#hint"), /Jump: A.*Pause: Start/);
        await holdPad(page, [0.9, 0.1], [0]);
        const { box } = await frames(page, 15);
        assert.ok(box[0] > start.box[0] && box[1] < start.box[1] - 16);
        await holdPad(page, [0, 0], [3]);
        assert.equal((await frames(page, 1)).tick, 1);
        await holdPad(page, [0, 0], [14]);
        assert.ok((await frames(page, 10)).box[0] < start.box[0]);
    });
});

test("an idle gamepad with no standard mapping holds nothing", async () => {
    await withPage(browser, ["flat.tmx"], desktop, async (page) => {
        const start = await frames(page, 5);
        await holdPad(page, [-1, -1], [0, 3, 9, 15], "");
        assert.deepEqual(await frames(page, 15), { ...(await frames(page, 0)), box: start.box, tick: 20 });
        await holdPad(page, [-1, -1], [], "");
        await frames(page, 1);
        await holdPad(page, [-1, -1], [0], "");
        const { box } = await frames(page, 15);
        assert.ok(box[0] === start.box[0] && box[1] < start.box[1]);
    });
});

test("in a frame with no storage, it asks for a click, and then keys work", async () => {
    ledge("export", "flat.tmx", "-o", "framed.html");
    write("host.html", '<input autofocus><iframe sandbox="allow-scripts" src="framed.html"></iframe>');
    const server = await serve();
    const page = await browser.newPage();
    try {
        // Otherwise every frame believes that it has the focus.
        const session = await page.context().newCDPSession(page);
        await session.send("Emulation.setFocusEmulationEnabled", { enabled: false });
        await page.goto(`${server.url}/host.html`);
        const frame = page.frames()[1];
        await started(frame);
        await frame.waitForSelector("#click");
        await frame.click("#stage");
        await frame.waitForSelector("#click", { state: "hidden" });
        await page.keyboard.down("ArrowRight");
        await until(frame, (now) => now.box[0] > 300);
    } finally {
        await page.close();
        server.close();
    }
});
