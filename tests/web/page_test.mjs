import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import zlib from "node:zlib";
import { launch, ledge, read, until, withPage, write } from "./browser.mjs";
import { floor, looks, objects, portal, spawn, tmx, wayOut, worstDifference } from "./maps.mjs";
import { phone, png } from "./phone.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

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
    for (const layer of ["", 'tintcolor="#80ff40" opacity="0.6"', 'mode="multiply"']) {
        await withPage(browser, looks(layer), phone(256, 128, 2), async (page) => {
            const url = `data:image/png;base64,${read("look.png", "base64")}`;
            const worst = await page.evaluate(worstDifference, [url]);
            assert.ok(worst <= 3, `with ${layer}, a channel is off by ${worst}`);
        });
    }
});

test("large tinted backgrounds are drawn whole, and are not made again on each frame", async () => {
    const layers = [[5000, 1500], [3000, 3000], [2600, 2600]].map(([width, height], i) => {
        write(`back${i}.png`, png(width, height, [255, 255, 255, 255]));
        return `<imagelayer tintcolor="#${i === 0 ? "00ff00" : "ff0000"}" offsetx="-900"
            offsety="-980"><image source="back${i}.png"/></imagelayer>`;
    });
    write("backs.tmx", tmx(floor(2000), { more: layers.reverse().join("") + objects(spawn) }));
    await withPage(browser, ["backs.tmx"], phone(667, 331, 2), async (page) => {
        await until(page, (now) => now.tick > 10);
        const { made, stray } = await page.evaluate(async () => {
            let count = 0;
            const { putImageData } = OffscreenCanvasRenderingContext2D.prototype;
            OffscreenCanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
                if (image.width > 200) ++count;
                putImageData.call(this, image, ...rest);
            };
            for (let i = 0; i < 20; ++i) await new Promise(requestAnimationFrame);
            // The top row of pixels crosses a seam between sheets, and so does the last column.
            const canvas = document.querySelector("canvas");
            const context = canvas.getContext("2d");
            const pixels = [[0, 0, canvas.width, 1], [canvas.width - 1, 0, 1, canvas.height / 3]]
                .flatMap((box) => [...new Uint32Array(context.getImageData(...box).data.buffer)]);
            return { made: count, stray: pixels.filter((pixel) => pixel !== 0xff00ff00).length };
        });
        assert.deepEqual({ made, stray }, { made: 0, stray: 0 });
    });
});

test("a page that is cut short says so, wherever the cut is", async () => {
    ledge("export", "flat.tmx", "-o", "whole.html");
    const whole = read("whole.html");
    const page = await browser.newPage();
    for (const mark of ['id="stage"', 'id="player"', 'id="level"', "class Painter", "play().catch"]) {
        await page.setContent(whole.slice(0, whole.indexOf(mark) + 12));
        assert.match(await page.innerText("#message"), /cut short/, mark);
    }
    await page.close();
});
