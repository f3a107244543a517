// The installed package's Phaser example, bundled, in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, test } from "node:test";

const root = process.env.LEDGE_ROOT;
const { folder, launch, serve } = await import(`${root}/tests/web/browser.mjs`);

let browser, server, page;
before(async () => {
    fs.cpSync("node_modules/ledge/example", "example", { recursive: true });
    fs.writeFileSync("example/levels.js", 'export * from "ledge/levels";');
    const bundle = (entry, name) =>
        execFileSync(`${root}/tests/web/node_modules/.bin/esbuild`, [entry, "--bundle", "--format=esm", `--outfile=${folder}/${name}`], { stdio: "pipe" });
    fs.cpSync("example", folder, { recursive: true });
    fs.cpSync(`${root}/assets`, `${folder}/a b`, { recursive: true });
    bundle("example/game.js", "bundle.js");
    bundle("example/levels.js", "levels.js");
    [browser, server] = await Promise.all([launch(), serve()]);
    page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", assert.ifError);
    await page.goto(`${server.url}/`);
    await page.waitForFunction(() => (window.scene = window.game?.scene.scenes[0])?.hero);
    // From here on, only the test moves time, and nothing is drawn.
    await page.evaluate(() => {
        window.game.loop.stop();
        window.play = (ticks) => {
            for (let i = 0; i < ticks; ++i) window.game.headlessStep(0, 1000 / 60);
            const { sprite, character } = window.scene.hero;
            return { x: sprite.x, y: sprite.y, grounded: character.state.grounded };
        };
    });
});
after(async () => {
    await browser.close();
    server.close();
});

const play = (ticks) => page.evaluate((count) => window.play(count), ticks);
const teleport = (x, y) => page.evaluate((feet) => window.scene.hero.character.teleport(feet), { x, y });

test("a sprite walks up a slope and down a flipped one, without leaving the ground", async () => {
    assert.deepEqual(await page.evaluate(() => window.scene.ledge.level.map.warnings), []);
    await play(5);
    await page.keyboard.down("ArrowRight");
    const path = [];
    while ((path.at(-1)?.x ?? 0) < 720) path.push(await play(2));
    await page.keyboard.up("ArrowRight");
    assert.ok(path.every((one) => one.grounded));
    assert.deepEqual([Math.min(...path.map((one) => one.y)), path.at(-1).y], [336, 432]);
});

test("it jumps up through a one-way, and drops back", async () => {
    await teleport(790, 432);
    await play(20);
    await page.keyboard.down("Space");
    assert.equal((await play(90)).y, 336);
    await page.keyboard.up("Space");
    await play(2);
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("Space");
    assert.equal((await play(90)).y, 432);
    for (const key of ["Space", "ArrowDown"]) await page.keyboard.up(key);
});

test("a lift carries it, and is drawn under it", async () => {
    const liftX = () => page.evaluate(() => window.scene.children.list.find((one) => one.width === 96).x);
    await teleport(await liftX(), 430);
    const places = [];
    for (let i = 0; i < 12; ++i) places.push([(await play(20)).x, await liftX()]);
    const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);
    assert.ok(spread(places.map(([x]) => x)) > 80);
    assert.ok(spread(places.map(([x, lift]) => x - lift)) < 0.01);
});

test("a tilemap from an array keeps Phaser's own collision marks and its place", async () => {
    const heights = await page.evaluate(() => {
        const map = window.scene.make.tilemap({ data: [[5, 1, 5], [0, 0, 0]], tileWidth: 48, tileHeight: 48 });
        const layer = map.createLayer(0, map.addTilesetImage("tiles"), 0, 100).setCollision(0);
        layer.getTileAt(1, 0).setCollision(false, false, true, false);
        const level = window.scene.ledge.useTilemap(map);
        const stop = (x, y, by) => level.ray({ x, y }, { x: 0, y: by }).point.y;
        return [stop(24, 90, 200), stop(72, 90, 200), stop(72, 140, -50)];
    });
    assert.deepEqual(heights, [148, 100, 90]);
});

test("a browser fetches a world and all that it names, and checks it", async () => {
    const found = await page.evaluate(async () => {
        const { Level, check } = await import("./levels.js");
        const level = await Level.load("a b/mine/mine.world");
        return [level.map.warnings, (await check(level)).verdict];
    });
    assert.deepEqual(found, [[], "beatable"]);
});
