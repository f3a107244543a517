// The page by touch, at the sizes of real screens.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { frames, launch, ledge, setHidden, started, withPage, write } from "./browser.mjs";
import { nativeEnd, room, wayOut } from "./maps.mjs";
import { SCREENS, Thumbs, boxOf, button, stillPhone } from "./phone.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

write("first.tmx", room("second.tmx"));
write("second.tmx", room());
const [SIDEWAYS, UPRIGHT] = [SCREENS[0], SCREENS[4]];

/** The text, buttons and icons that show: their boxes, and the size of any letters. */
function overlays(page) {
    return page.evaluate(() =>
        [...document.querySelectorAll("#safe *, #buttons *")]
            .filter((one) => one.checkVisibility())
            .map((one) => ({
                name: one.id || one.ariaLabel || one.tagName,
                letters: parseFloat(getComputedStyle(one).fontSize),
                isButton: one.matches("button, #buttons *"),
                ...one.getBoundingClientRect().toJSON(),
            })),
    );
}

async function expectReadable(page, [width, height, , notches = {}]) {
    const { left = 0, top = 0, right = 0, bottom = 0 } = notches;
    for (const one of await overlays(page)) {
        const what = `${JSON.stringify(one)} on ${width}×${height}`;
        assert.ok(one.letters >= 14, what);
        assert.ok(!one.isButton || Math.min(one.width, one.height) >= 43.9, what);
        assert.ok(one.left >= left && one.right <= width - right, what);
        assert.ok(one.top >= top && one.bottom <= height - bottom, what);
    }
}

test("every screen is used, with even pixels, and all is readable and clear of notches", async () => {
    for (const screen of SCREENS) {
        const [width, height, density, { left = 0, top = 0, right = 0 } = {}] = screen;
        const [across, down] = [width - left - right, height - top];
        await withPage(browser, ["islands"], stillPhone(...screen), async (page) => {
            const thumbs = await Thumbs.on(page);
            await frames(page, 2);
            const picture = await boxOf(page, "#screen");
            const deck = (await boxOf(page, button("up"))).top;
            assert.ok(Math.abs(picture.width - across) < 1.5);
            assert.ok(Math.abs(picture.bottom - (height > width ? deck - 12 : height)) < 1.5);
            const scale = (picture.width * density) / (await page.getAttribute("#screen", "width"));
            assert.ok(Math.abs(scale - Math.round(scale)) < 1e-3, `a scale of ${scale}`);
            for (const name of ["left", "right", "up", "down", "jump", "dash"]) {
                const isAction = name === "jump" || name === "dash";
                assert.equal((await boxOf(page, button(name))).left > width / 2, isAction, name);
            }
            await expectReadable(page, screen);
            await thumbs.tap("#pause");
            assert.ok(await page.isVisible("#menu"));
            await expectReadable(page, screen);
        });
        await withPage(browser, ["classic"], stillPhone(...screen), async (page) => {
            const picture = await boxOf(page, "#screen");
            assert.ok(Math.max(picture.width / across, picture.height / down) > 0.995);
            assert.ok(Math.abs(picture.width / picture.height - 480 / 336) < 0.01);
        });
    }
});

test("two thumbs finish islands, to the native hash, and its signs show the buttons", async () => {
    const { hash } = nativeEnd();
    for (const screen of [SIDEWAYS, UPRIGHT]) {
        await withPage(browser, ["islands"], stillPhone(...screen), async (page) => {
            const thumbs = await Thumbs.on(page);
            const signs = new Set();
            let now;
            for (const line of wayOut.split("\n")) {
                const [ticks, ...names] = line.split(" ");
                await thumbs.hold(...names);
                now = await frames(page, Number(ticks));
                signs.add(await page.evaluate(() =>
                    [...document.getElementById("hint").childNodes]
                        .map((part) => (part.ariaLabel ? `(${part.ariaLabel})` : part.textContent))
                        .join(""),
                ));
            }
            assert.deepEqual([now.finished, now.hash], [true, hash]);
            assert.ok(signs.has("Drop through: (down) + (jump)"), [...signs].join("\n"));
            assert.doesNotMatch([...signs].join(), /Space|Shift/);
            assert.match(await page.innerText("#finish"), /Finished!.*pickups.*Play again/s);
            await expectReadable(page, screen);
        });
    }
});

test("it pauses by touch and when hidden, lets go of the buttons, and does not catch up", async () => {
    await withPage(browser, ["flat.tmx"], stillPhone(...SIDEWAYS), async (page) => {
        const thumbs = await Thumbs.on(page);
        const hide = async () => {
            await setHidden(page, true);
            await setHidden(page, false);
        };
        for (const leave of [() => thumbs.tap("#pause"), hide]) {
            await thumbs.hold();
            await thumbs.hold("right");
            const running = await frames(page, 30);
            await leave();
            assert.deepEqual(await frames(page, 100), { ...running, paused: true });
            await thumbs.tap("#resume");
            await page.evaluate(() => window.showFrame(60_000));
            const stopped = await frames(page, 30);
            assert.equal(stopped.tick, running.tick + 30);
            assert.deepEqual((await frames(page, 10)).box, stopped.box);
        }
    });
});

test("turning the phone lets go of the buttons, which then work in their new places", async () => {
    await withPage(browser, ["flat.tmx"], stillPhone(...SIDEWAYS), async (page) => {
        const thumbs = await Thumbs.on(page);
        for (const [width, height] of [[331, 667], [667, 331]]) {
            await thumbs.hold();
            const start = await frames(page, 1);
            await thumbs.hold("right", "jump");
            const { box } = await frames(page, 15);
            assert.ok(box[0] > start.box[0] && box[1] < start.box[1]);
            await page.setViewportSize({ width, height });
            const stopped = await frames(page, 90);
            assert.deepEqual((await frames(page, 10)).box, stopped.box);
            assert.equal(await page.evaluate(() => visualViewport.scale), 1);
        }
    });
});

test("a restart takes two taps in two places, and works while a thumb is down", async () => {
    await withPage(browser, ["flat.tmx"], stillPhone(...SIDEWAYS), async (page) => {
        const thumbs = await Thumbs.on(page);
        await thumbs.hold("right");
        await frames(page, 60);
        assert.ok(await page.isHidden("#restart"));
        await thumbs.tap("#pause");
        await thumbs.tap("#pause");
        assert.equal((await frames(page, 1)).tick, 61);
        await thumbs.tap("#pause");
        await thumbs.tap("#restart");
        const { tick, box, paused } = await frames(page, 1);
        assert.deepEqual([tick, box[0] + box[2] / 2, paused], [1, 40, false]);
    });
});

test("progress outlasts a reload, and the last finish leads back to the first level", async () => {
    await withPage(browser, ["first.tmx"], stillPhone(...UPRIGHT), async (page) => {
        const thumbs = await Thumbs.on(page);
        const runUntil = async (isDone) => {
            await thumbs.hold("right");
            for (let i = 0; i < 100 && !isDone(await frames(page, 12)); ++i);
            await thumbs.hold();
            return frames(page, 0);
        };
        const reload = async () => {
            await page.reload();
            await started(page);
            return frames(page, 0);
        };
        const resumes = async (left) => {
            assert.deepEqual(await reload(), { ...left, paused: true });
            await thumbs.tap("#resume");
        };
        await resumes(await runUntil((now) => now.pickups === 1));
        await resumes(await runUntil((now) => now.finished));
        assert.match(await page.innerText("#finish"), /Next: second/);
        await runUntil((now) => !now.finished);
        await resumes(await runUntil((now) => now.pickups === 1));
        await runUntil((now) => now.finished);
        await thumbs.tap("#again");
        assert.equal((await frames(page, 0)).tick, 0);
        await runUntil((now) => now.finished);
        assert.match(await page.innerText("#finish"), /Next: second/);

        // A level that has changed begins again.
        await runUntil((now) => !now.finished);
        await runUntil((now) => now.pickups === 1);
        write("second.tmx", room().replace('x="80"', 'x="96"'));
        ledge("export", "first.tmx", "-o", "page.html");
        assert.equal((await reload()).pickups, 0);
        assert.match(await page.innerText("#menu"), /has changed.*first level/s);
        await thumbs.tap("#resume");
        await runUntil((now) => now.finished);
        assert.ok(await page.isVisible("#again"));
        assert.deepEqual(await reload().then(({ tick, paused }) => [tick, paused]), [0, false]);
    });
});
