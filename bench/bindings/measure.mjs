// For measure.py: nanoseconds in Node for a character's step, for Rapier's, and for a box of a batch.
import fs from "node:fs";
import RAPIER from "@dimforge/rapier2d-compat";
import { Level } from "ledge/levels";

const [path, boxNumbers, byNumbers] = JSON.parse(fs.readFileSync(0, "utf8"));
const level = await Level.load(path);
const { bounds, tileSize } = level.map.info;
const [CHARACTERS, TICKS] = [50, 240];

function quickest(count, action) {
    const times = Array.from({ length: 9 }, () => {
        const start = performance.now();
        action();
        return performance.now() - start;
    });
    return (Math.min(...times) * 1e6) / count;
}

/** Each runs to and fro from a place on the ground, and jumps once in four seconds. */
function timeSteps(steps) {
    return quickest(CHARACTERS * TICKS, () => {
        for (let tick = 0; tick < TICKS; ++tick) {
            steps.forEach((step, i) => step((tick + i) % 60 < 30 ? 1 : -1, (tick + 7 * i) % TICKS < 10));
        }
    });
}

const places = Array.from({ length: CHARACTERS }, (_, i) => boxNumbers.slice(4 * i, 4 * i + 4));
const played = level.copy();
const heroes = places.map(([x, y, w, h]) => played.addCharacter({ x: x + w / 2, y: y + h }));
const step = timeSteps(heroes.map((hero) => (x, jump) => hero.step({ x, jump })));

/** The box around each solid thing, with those side by side merged. A tile is one of Rapier's metres. */
async function timeRapier() {
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: 0 });
    const metres = (pixels) => pixels / tileSize.y;
    const add = ({ x, y, w, h }) =>
        world.createCollider(RAPIER.ColliderDesc.cuboid(metres(w / 2), metres(h / 2)).setTranslation(metres(x + w / 2), metres(y + h / 2)));
    const merged = [];
    const solids = level.partsIn(bounds).map((part) => level.describe(part).box);
    for (const box of solids.filter(({ w, h }) => w < 1e5 && h < 1e5).sort((a, b) => a.y - b.y || a.x - b.x)) {
        const last = merged.at(-1);
        if (last?.y === box.y && last.h === box.h && last.x + last.w === box.x) last.w += box.w;
        else merged.push(box);
    }
    merged.forEach(add);
    const controller = world.createCharacterController(0.01);
    controller.setUp({ x: 0, y: -1 });
    // As Ledge's character does, it keeps to the ground and walks up steps.
    controller.enableSnapToGround(0.25);
    controller.enableAutostep(0.25, 0.1, false);
    const { runSpeed, jumpHeight, jumpTime } = heroes[0].options;
    const leap = metres((2 * jumpHeight) / jumpTime);
    const steps = places.map(([x, y, w, h]) => {
        const collider = add({ x, y: y - 1, w, h });
        collider.setSensor(true);
        let fall = 0;
        return (way, jump) => {
            const by = { x: metres(way * runSpeed) / 60, y: (fall = Math.min(fall + leap / jumpTime / 60, 2 * leap)) / 60 };
            controller.computeColliderMovement(collider, by, RAPIER.QueryFilterFlags.EXCLUDE_SENSORS);
            const [from, moved] = [collider.translation(), controller.computedMovement()];
            collider.setTranslation({ x: from.x + moved.x, y: from.y + moved.y });
            if (controller.computedGrounded()) fall = jump ? -leap : 0;
        };
    });
    // This builds its search tree. No later step of its world is timed.
    world.step();
    return timeSteps(steps);
}

const [boxes, by] = [Float64Array.from(boxNumbers), Float64Array.from(byNumbers)];
const rapier = await timeRapier();
// V8 compiles WebAssembly for speed only once it has run for a while.
for (let i = 0; i < 200; ++i) level.moveAll(boxes.slice(), by, "walk");
const batch = quickest((20 * boxes.length) / 4, () => {
    for (let i = 0; i < 20; ++i) level.moveAll(boxes, by, "walk");
});
console.log(JSON.stringify({ step, rapier, batch }));
