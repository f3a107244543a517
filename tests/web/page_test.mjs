import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import zlib from "node:zlib";
import { folder, launch, ledge, read, state, until, withPage, write } from "./browser.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const phone = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

/** A map of 16 px tiles, from rows of gids. `encode` gives the attributes and text of its data. */
function tmx(rows, { more = "", layer = "", encode = (gids) => ['encoding="csv"', gids] } = {}) {
    const size = `width="${rows[0].length}" height="${rows.length}"`;
    const [attributes, data] = encode(rows.flat());
    return `<map orientation="orthogonal" tilewidth="16" tileheight="16" ${size}
        backgroundcolor="#204060"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
        <image source="${folder}/art/sky.png"/></tileset>
        <layer name="Ground" ${size} ${layer}><data ${attributes}>${data}</data></layer>
        ${more}</map>`;
}

function floor(columns) {
    return [0, 0, 0, 0, 0, 0, 0, 1].map((gid) => Array(columns).fill(gid));
}

function packed(compression, compress) {
    return (gids) => [
        `encoding="base64" compression="${compression}"`,
        compress(Buffer.from(Uint32Array.from(gids).buffer)).toString("base64"),
    ];
}

/** A Zstandard frame of one block that is stored as it is. */
function zstd(bytes) {
    const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
    header.writeUInt32LE(bytes.length, 5);
    header.writeUIntLE(bytes.length * 8 + 1, 9, 3);
    return Buffer.concat([header, bytes]);
}

function objects(xml) {
    return `<objectgroup>${xml}</objectgroup>`;
}

function portal(x, map) {
    return `<object type="portal" x="${x}" y="80" width="16" height="32">
        <properties><property name="map" value="${map}"/></properties></object>`;
}

const spawn = '<object name="player" x="40" y="112"><point/></object>';
write("art/sky.png", fs.readFileSync(new URL("../../assets/art/tiles.png", import.meta.url)));
write("flat.tmx", tmx(floor(2000), { more: objects(spawn) }));

/** Records the script natively, and expects the page to agree. Gives the native trace. */
async function expectNativeHashes(page, map, script) {
    write("script", script);
    const trace = ledge("run", map, "--input", "script", "--record", "replay", "--trace");
    const { tick, box, hash } = JSON.parse(trace.trim().split("\n").at(-1));
    const result = await page.evaluate((text) => window.ledge.run(text), read("replay"));
    assert.deepEqual(result, { ...result, tick, box, hash, difference: null });
    return trace;
}

test("the built-in levels are small, and replays give the native hashes", async () => {
    const moves = ["right", "right jump", "right dash", "up", "left jump", "right jump", "down"];
    const script = Array.from({ length: 150 }, (_, i) => `${5 + (i * 7) % 31} ${moves[i % 7]}`);
    for (const map of ["classic", "islands"]) {
        await withPage(browser, [map], {}, async (page) => {
            assert.ok(read("page.html", null).length < 2_000_000);
            await expectNativeHashes(page, map, script.join("\n"));
            if (map !== "islands") return;
            const replay = fs.readFileSync(new URL("../apps/islands.replay", import.meta.url), "utf8");
            const wayOut = replay.match(/^\d.*$/gm).join("\n");
            assert.match(await expectNativeHashes(page, map, wayOut), /"exit"/);
        });
    }
});

test("a changed replay differs, and a broken one is an error", async () => {
    await withPage(browser, ["flat.tmx"], {}, async (page) => {
        await expectNativeHashes(page, "flat.tmx", "90 right");
        const run = (text) => page.evaluate((given) => window.ledge.run(given), text);
        assert.match((await run(read("replay").replace("right\n", "left\n"))).difference, /tick/);
        await assert.rejects(run("10 sideways"), /replay:1.*sideways/);
    });
});

test("neighbours and portals lead on, through every compression, past a broken map", async () => {
    const pattern = { regexp: "r(\\d+)_(\\d+)\\.tmx", multiplierX: 128, multiplierY: 128 };
    write("w/all.world", JSON.stringify({ type: "world", patterns: [pattern] }));
    write("w/r0_0.tmx", tmx(floor(8), { more: objects(spawn), encode: packed("zstd", zstd) }));
    const doors = objects(portal(24, "broken.tmx") + portal(80, "../far/end.tmx"));
    write("w/r1_0.tmx", tmx(floor(8), { more: doors, encode: packed("gzip", zlib.gzipSync) }));
    write("w/broken.tmx", "<map>");
    const exit = objects(`${spawn}<object type="exit" x="96" y="80" width="16" height="32"/>`);
    write("far/end.tmx", tmx(floor(8), { more: exit, encode: packed("zlib", zlib.deflateSync) }));
    await withPage(browser, ["w/all.world"], {}, async (page) => {
        assert.match(await expectNativeHashes(page, "w/all.world", "600 right"), /cross.*portal/s);
        await page.keyboard.down("ArrowRight");
        await until(page, (now) => now.finished);
    });
});

test("two fingers run and jump on a phone, either way up", async () => {
    await withPage(browser, ["flat.tmx"], phone, async (page) => {
        const session = await page.context().newCDPSession(page);
        const touch = (type, ...touchPoints) =>
            session.send("Input.dispatchTouchEvent", { type, touchPoints });
        for (const [width, height] of [[390, 664], [750, 342]]) {
            await page.setViewportSize({ width, height });
            await page.waitForFunction((w) => document.querySelector("canvas").width === w, 2 * width);
            const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
                scrollWidth: document.documentElement.scrollWidth,
                scrollHeight: document.documentElement.scrollHeight,
            }));
            assert.deepEqual([scrollWidth, scrollHeight], [width, height]);

            // Buttons are a sixth of the shorter side, with a fifth of one between them.
            const step = Math.min(width, height) / 5;
            const y = height - 0.6 * step;
            const right = { id: 1, x: 1.6 * step, y };
            const jump = { id: 2, x: width - 0.6 * step, y };
            const start = await until(page, (now) => now.grounded);
            await touch("touchStart", right);
            await until(page, (now, x) => now.box[0] > x + 4, start.box[0]);
            await touch("touchStart", right, jump);
            const high = await until(page, (now, top) => now.box[1] < top - 16, start.box[1]);
            await touch("touchEnd", jump);
            const landed = await until(page, (now) => now.grounded);
            assert.ok(landed.box[0] > high.box[0]);
            await until(page, (now, x) => now.box[0] > x + 32, landed.box[0]);

            await touch("touchMove", { ...right, x: 0.6 * step });
            await until(page, (now, x) => now.box[0] < x, landed.box[0]);
            await touch("touchEnd");
            const still = await until(page, (now, t) => now.tick > t + 30, (await state(page)).tick);
            const later = await until(page, (now, t) => now.tick > t + 5, still.tick);
            assert.deepEqual(later.box, still.box);
            assert.equal(await page.evaluate(() => visualViewport.scale), 1);
        }
        const { box } = await state(page);
        await page.tap("#restart");
        await until(page, (now, x) => now.box[0] < x && now.box[0] + now.box[2] / 2 === 40, box[0]);
    });
});

test("keys and a gamepad play", async () => {
    await withPage(browser, ["flat.tmx"], {}, async (page) => {
        const start = await until(page, (now) => now.grounded);
        await page.keyboard.down("KeyD");
        await until(page, (now, x) => now.box[0] > x + 16, start.box[0]);
        await page.keyboard.up("KeyD");
        await page.keyboard.down("Space");
        await until(page, (now, top) => now.box[1] < top - 16, start.box[1]);
        await page.keyboard.up("Space");
        await page.keyboard.press("r");
        await until(page, (now, x) => now.grounded && now.box[0] === x, start.box[0]);

        // Chromium cannot emulate a gamepad, so this stands in for the browser's list of them.
        const hold = (tilt, button) => page.evaluate(([x, down]) => {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === down }));
            navigator.getGamepads = () => [null, { axes: [x, 0.1], buttons }];
        }, [tilt, button]);
        await hold(0.9, 0);
        await until(page, (now, [x, y]) => now.box[0] > x && now.box[1] < y - 16, start.box);
        await hold(0.1, 9);
        await until(page, (now, x) => now.grounded && now.box[0] === x, start.box[0]);
        await hold(0, 14);
        await until(page, (now, x) => now.box[0] < x, start.box[0]);
    });
});

test("text from the map stays text", async () => {
    const name = `<img src=x onerror=alert(1)> &amp; {{level}} "雪'`;
    const text = "&lt;/script>&lt;script>throw 1&lt;/script>&lt;!--";
    const label = `<object name="${text}" width="99" height="20"><text>${text}</text></object>`;
    write(`${name}.tmx`, tmx(floor(8), { more: objects(spawn + label) }));
    await withPage(browser, [`${name}.tmx`], {}, async (page) => {
        assert.equal(await page.title(), name);
        assert.equal(await page.locator("img").count(), 0);
    });
});

test("flipped, tinted and faded tiles look as `ledge render` draws them", async () => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * 2 ** 29);
    const row = (y) => Array.from({ length: 16 }, (_, x) => 1 + ((x + y) % 5) + flips[(x + y) % 8]);
    const rows = floor(16).map((gids, y) => (y < 4 ? row(y) : gids));
    const looks = ["", 'tintcolor="#80ff40" opacity="0.6"', 'mode="multiply"'];
    for (const layer of looks) {
        write("look.tmx", tmx(rows, { more: objects(spawn), layer }));
        ledge("render", "look.tmx", "-o", "look.png");
        const camera = ["--set", "camera.width=256", "--set", "camera.height=128"];
        const device = { ...phone, viewport: { width: 256, height: 128 } };
        const words = ["look.tmx", ...camera, "--set", "buttons.show=false"];
        await withPage(browser, words, device, async (page) => {
            const worst = await page.evaluate(async (png) => {
                const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
                await image.decode();
                // The top four rows of tiles, at the screen's zoom of 2.
                const [ours, native] = [document.querySelector("canvas"), image].map((source) => {
                    const context = new OffscreenCanvas(512, 128).getContext("2d");
                    context.imageSmoothingEnabled = false;
                    context.drawImage(source, 0, 0, 512, 256);
                    return context.getImageData(0, 0, 512, 128).data;
                });
                return ours.reduce((most, n, i) => Math.max(most, Math.abs(n - native[i])), 0);
            }, read("look.png", "base64"));
            assert.ok(worst <= 3, `with ${layer}, a channel is off by ${worst}`);
        });
    }
});
