// Plays a conformance script from standard input. conformance_test.py has its words.
import fs from "node:fs";
import { World as SmallWorld } from "ledge";
import { Game, Level, World, check } from "ledge/levels";

let world, grid, lift, hero, snapshot;

const steps = {
    world() {
        grid = (world = process.argv[2] === "small" ? new SmallWorld() : new World()).addGrid({ x: 16, y: 16 });
        grid.define(2, [{ x: 0, y: 16 }, { x: 16, y: 0 }, { x: 16, y: 16 }]);
    },
    level: async (_, [path]) => (world = await Level.load(path)),
    game: async (_, [path]) => (hero = world = new Game(await Level.load(path))),
    row: ([row], [, digits]) => grid.fill([[...digits].map(Number)], 0, row),
    lift: ([x, y]) => (lift = world.addRectangle({ x, y, w: 32, h: 8 }, { oneWay: "up" })),
    hero: ([x, y, dashDistance]) => (hero = world.addCharacter({ x, y }, { dashDistance })),
    hold([ticks, x, y, jump, dash]) {
        for (let i = 0; i < ticks; ++i) {
            if (lift) world.moveShapes([{ shape: lift, by: { x: 0.25, y: -0.125 } }]);
            hero.step({ x, y, jump, dash });
            world.finishTick?.();
        }
    },
    batch([width, height]) {
        const all = (of) => Float64Array.from(Array.from({ length: 1000 }, (_, i) => of(i)).flat());
        const boxes = all((i) => [(i * 37) % width, (i * 53) % height, 12, 14]);
        const stops = world.moveAll(boxes, all((i) => [((i % 19) - 9) * 0.75, ((i % 23) - 8) * 1.5]), "walk");
        const terms = all((i) => ((boxes[4 * i] + 3 * boxes[4 * i + 1]) * 256 + stops[i]) * ((i % 7) + 1));
        console.log(`batch ${terms.reduce((a, b) => a + b)}`);
    },
    snapshot: () => (snapshot = world.copy()),
    restore: () => world.restore(snapshot),
    save: () => console.log(`load ${Buffer.from(world.save()).toString("hex")}`),
    load(_, [hex]) {
        world.load(Buffer.from(hex, "hex"));
        hero = world.characters?.()[0] ?? world;
    },
    async check() {
        const { verdict, route } = await check(world);
        console.log(`check ${Number(verdict === "beatable")} ${route.length}`);
    },
};

for (const line of fs.readFileSync(0, "utf8").trim().split("\n")) {
    const [op, ...words] = line.split(" ");
    await steps[op](words.map(Number), words);
    console.log(world.hash().toString(16).padStart(16, "0"));
}
