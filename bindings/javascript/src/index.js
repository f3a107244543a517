// Collision and characters. It is built to be small: maps, games, saves and checks are in "ledge/levels".
import { worldCreate } from "./generated/calls.js";
import core from "./generated/core.js";
import { Runtime } from "./runtime.js";
import { EditableWorld } from "./world.js";

export { Layer, Stop } from "./generated/calls.js";
export { LedgeError } from "./values.js";
export { Character, Grid, samePart } from "./world.js";

/** @typedef {import("./generated/calls.js").BodyOptions} BodyOptions */
/** @typedef {import("./generated/calls.js").Box} Box */
/** @typedef {import("./generated/calls.js").CharacterOptions} CharacterOptions */
/** @typedef {import("./generated/calls.js").CharacterState} CharacterState */
/** @typedef {import("./generated/calls.js").Contact} Contact */
/** @typedef {import("./generated/calls.js").Event} Event */
/** @typedef {import("./generated/calls.js").Filter} Filter */
/** @typedef {import("./generated/calls.js").Input} Input */
/** @typedef {import("./generated/calls.js").Motion} Motion */
/** @typedef {import("./generated/calls.js").Part} Part */
/** @typedef {import("./generated/calls.js").PartInfo} PartInfo */
/** @typedef {import("./generated/calls.js").RayHit} RayHit */
/** @typedef {import("./generated/calls.js").Surface} Surface */
/** @typedef {import("./generated/calls.js").Vec2} Vec2 */

const runtime = await Runtime.start(core);

/** Grids, shapes, bodies and characters of your own. */
export class World extends EditableWorld {
    constructor() {
        super(runtime, worldCreate(runtime));
    }
}
