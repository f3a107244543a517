// The installed package, in Node. It needs --expose-gc.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import zlib from "node:zlib";
import { Stop, World, samePart } from "ledge";
import { Game, Level, check } from "ledge/levels";

const root = process.env.LEDGE_ROOT;
const tool = (name, ...words) => execFileSync(`${root}/tests/web/node_modules/.bin/${name}`, words, { maxBuffer: Infinity });

function floor() {
    const world = new World();
    world.addGrid({ x: 16, y: 16 }).fill([Array(8).fill(1)], 0, 2);
    return world;
}

test("collision and characters bundle to under 150 KB gzipped", (t) => {
    fs.writeFileSync("entry.js", 'export * from "ledge";');
    const size = zlib.gzipSync(tool("esbuild", "entry.js", "--bundle", "--minify", "--format=esm")).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 150_000);
});

test("TypeScript knows its types", () => {
    fs.writeFileSync("use.ts", `import { World, type Motion } from "ledge";
        import { Game, Level } from "ledge/levels";
        import { LedgePlugin } from "ledge/phaser";
        const motion: Motion = new World().copy().walk({ x: 0, y: 0, w: 1, h: 1 }, { x: 1, y: 0 }, { oneWays: false });
        const done: boolean = new Game(await Level.load("a.tmx")).step({ x: motion.box.x }).finished;
        export const level = (plugin: LedgePlugin): Level | boolean => done || plugin.level;
        // @ts-expect-error
        new World().addCharacter({ x: 0, y: 0 }, { runSped: 1 });`);
    const words = ["--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"];
    assert.equal(tool("tsc", ...words, "use.ts").length, 0);
});

test("a contact names what was hit", () => {
    const world = floor();
    const crate = world.addRectangle({ x: 40, y: 16, w: 16, h: 16 }, { user: 2 ** 40 + 7 });
    const { box, floor: isOnFloor, contacts } = world.move({ x: 0, y: 24, w: 8, h: 8 }, { x: 64, y: 0 });
    assert.deepEqual([box.x, isOnFloor, contacts[0].user], [32, true, 2 ** 40 + 7]);
    assert.ok(samePart(contacts[0].part, crate));
});

test("what is freed, foreign or misspelt throws", async () => {
    const world = floor();
    const hero = world.addCharacter({ x: 8, y: 32 });
    assert.throws(() => floor().remove(hero.body), /another world/);
    assert.throws(() => hero.configure({ runSped: 1 }), /runSped/);
    assert.throws(() => world.move({ x: 0, y: 0, width: 8, height: 8 }, { x: 1, y: 1 }), /finite/);
    assert.throws(() => world.save(), /ledge.levels/);
    assert.throws(() => new Game(world), { code: "bad_handle" });
    await assert.rejects(Level.load("雪.tmx"), { code: "bad_data", message: /雪.tmx/ });
    world.free();
    world.free();
    assert.throws(() => hero.step(), { name: "LedgeError", code: "bad_handle" });
});

test("worlds that nothing refers to are freed, and errors leak nothing", async () => {
    const rows = Array(64).fill(Array(256).fill(1));
    const kept = floor();
    const churn = async () => {
        for (let i = 0; i < 10; ++i) new World().addGrid({ x: 8, y: 8 }).fill(rows);
        for (let i = 0; i < 400; ++i) assert.throws(() => kept.addShape(Array(250).fill({ x: NaN, y: 0 })));
        globalThis.gc();
        await setImmediate();
        return kept._runtime.memory.buffer.byteLength;
    };
    const sizes = [];
    for (let round = 0; round < 30; ++round) sizes.push(await churn());
    assert.equal(sizes.at(-1), sizes[5]);
    assert.equal(kept.ray({ x: 4, y: 0 }, { x: 0, y: 99 }).point.y, 32);
});

test("a batch gives what single moves do, whatever the numbers", async () => {
    const level = await Level.load(`${root}/assets/islands/islands.tmx`);
    let seed = 1;
    const random = (size) => ((seed = (seed * 48271) % 2147483647) / 2147483647) * size;
    const wild = [NaN, Infinity, -1e300, 2 ** 24 + 300, -(2 ** 23), 4e6, 0];
    const number = (usual) => (random(1) < 0.01 ? wild[Math.floor(random(wild.length))] : usual);
    for (const gait of ["sweep", "move", "walk"]) {
        const given = Array.from({ length: 20_001 }, () =>
            [random(9600), random(1248), 1 + random(40), 1 + random(60), random(40) - 20, random(60) - 20].map(number));
        const boxes = Float64Array.from(given.flatMap((one) => one.slice(0, 4)));
        const stops = level.moveAll(boxes, Float64Array.from(given.flatMap((one) => one.slice(4))), gait);
        given.forEach(([x, y, w, h, dx, dy], i) => {
            const move = () => level[gait]({ x, y, w, h }, { x: dx, y: dy });
            if (stops[i] & Stop.refused) return assert.throws(move);
            const motion = move();
            assert.deepEqual([...boxes.subarray(4 * i, 4 * i + 4)], Object.values(motion.box));
            for (const flag of ["floor", "wall", "ceiling", "embedded"]) assert.equal(Boolean(stops[i] & Stop[flag]), motion[flag]);
        });
    }
});

test("a level has quads and pictures, and takes settings", async () => {
    const settings = { "character.max_slope": 5, "character.jump_height": 4 };
    const level = await Level.load(new URL("node_modules/ledge/example/level.json", import.meta.url), { settings });
    const quads = level.map.quads({ x: 0, y: 432, w: 96, h: 96 });
    const { width, height, data } = level.map.picture(quads[0].picture);
    assert.deepEqual([quads.length, width, height, data.length], [4, 288, 192, 288 * 192 * 4]);
    assert.deepEqual(level.map.warnings, []);
    assert.equal((await check(level)).verdict, "no_route");
});
