// Maps, games, saves and checks. ledge.h documents each call.
/** @import { FileContents, FileReader } from "./files.js" */
/** @import { Box, Input, Label, Part, Picture, Verdict } from "./generated/calls.js" */
import { sourceOf } from "./files.js";
import * as calls from "./generated/calls.js";
import levels from "./generated/levels.js";
import { Runtime } from "./runtime.js";
import { BaseWorld, EditableWorld } from "./world.js";

export { Layer, Stop } from "./generated/calls.js";
export { LedgeError } from "./values.js";
export { samePart } from "./world.js";

/** @typedef {import("./generated/calls.js").GameEvent} GameEvent */
/** @typedef {import("./generated/calls.js").GameState} GameState */
/** @typedef {import("./generated/calls.js").LevelInfo} LevelInfo */
/** @typedef {import("./generated/calls.js").MapObject} MapObject */
/** @typedef {import("./generated/calls.js").Quad} Quad */
/** @typedef {import("./generated/calls.js").Role} Role */
/** @typedef {import("./generated/calls.js").Run} Run */

/**
 * @typedef {object} LevelOptions
 * @property {string} [name] Of a level of a project.
 * @property {Record<string, unknown>} [settings] As `{"character.run_speed": 90}`.
 */

const runtime = await Runtime.start(levels);

/** @type {(text: string) => string[]} */
const linesOf = (text) => text.split("\n").slice(0, -1);

/** @type {(settings?: Record<string, unknown>) => string} */
const settingLines = (settings = {}) =>
    Object.entries(settings)
        .map(([key, value]) => `${key}=${typeof value === "string" ? value : JSON.stringify(value)}`)
        .join("\n");

/** @type {(files: bigint, path: string, contents: FileContents) => void} */
const addFile = (files, path, contents) =>
    calls.filesAdd(runtime, files, path, typeof contents === "string" ? new TextEncoder().encode(contents) : contents);

/**
 * For a mask, or for what a body senses.
 * @param {Role[]} roles
 * @returns {number}
 */
export function layersOf(...roles) {
    return roles.reduce((layers, role) => layers | calls.roleLayer(runtime, role), 0);
}

/** As that of "ledge", but it can be saved, and is built for speed. */
export class World extends EditableWorld {
    constructor() {
        super(runtime, calls.worldCreate(runtime));
    }
}

/** What a level or a game has of its map. A game's is the room that its character is in. */
export class LevelMap {
    #owner;

    /** @param {BaseWorld} owner */
    constructor(owner) {
        this.#owner = owner;
    }

    /** @returns {LevelInfo} */
    get info() {
        return calls.levelDescribe(runtime, this.#owner._handle);
    }

    /** @returns {string[]} */
    get warnings() {
        return linesOf(calls.levelWarnings(runtime, this.#owner._handle));
    }

    /** @returns {MapObject[]} */
    objects() {
        return calls.levelObjects(runtime, this.#owner._handle);
    }

    /**
     * @param {MapObject} of
     * @param {Label} label
     * @returns {string}
     */
    label(of, label = "name") {
        return calls.objectLabel(runtime, this.#owner._handle, of.id, label);
    }

    /**
     * @param {MapObject | Part} of
     * @param {string} name
     * @returns {string} It is empty if there is no such property.
     */
    property(of, name) {
        const handle = this.#owner._handle;
        return "id" in of ? calls.objectProperty(runtime, handle, of.id, name) : calls.partProperty(runtime, handle, of, name);
    }

    /**
     * What shows in a box of the map, from back to front.
     * @param {Box} view
     * @returns {Quad[]}
     */
    quads(view) {
        return calls.levelQuads(runtime, this.#owner._handle, view);
    }

    /**
     * @param {number} number A quad's `picture`.
     * @returns {Picture & {data: Uint8ClampedArray<ArrayBuffer>}} As an ImageData has them.
     */
    picture(number) {
        const data = new Uint8ClampedArray(calls.picturePixels(runtime, this.#owner._handle, number).buffer);
        return { ...calls.pictureDescribe(runtime, this.#owner._handle, number), data };
    }
}

/** A world that is made from a Tiled map or world, or an LDtk project. */
export class Level extends EditableWorld {
    /**
     * Reads the map, and all that it names and leads to.
     * @param {string | URL} place A URL in a browser; in Node, also a path.
     * @param {LevelOptions} options
     * @returns {Promise<Level>}
     */
    static async load(place, { name = "", settings } = {}) {
        const { path, read } = sourceOf(place);
        const lines = settingLines(settings);
        const files = calls.filesCreate(runtime);
        try {
            for (const asked = new Set(); ; ) {
                const wanted = linesOf(calls.filesWanted(runtime, files, path, name, lines)).filter((one) => !asked.has(one));
                if (wanted.length === 0) return new Level(runtime, calls.levelLoad(runtime, files, path, name, lines));
                for (const [i, contents] of (await Promise.all(wanted.map(read))).entries()) {
                    asked.add(wanted[i]);
                    if (contents !== null) addFile(files, wanted[i], contents);
                }
            }
        } finally {
            calls.filesDestroy(runtime, files);
        }
    }

    /**
     * @param {Record<string, FileContents>} contents By path.
     * @param {string} path The map's.
     * @param {LevelOptions} options
     * @returns {Level}
     */
    static fromFiles(contents, path, { name = "", settings } = {}) {
        const files = calls.filesCreate(runtime);
        try {
            for (const [one, bytes] of Object.entries(contents)) addFile(files, one, bytes);
            return new Level(runtime, calls.levelLoad(runtime, files, path, name, settingLines(settings)));
        } finally {
            calls.filesDestroy(runtime, files);
        }
    }

    /** @returns {LevelMap} */
    get map() {
        return new LevelMap(this);
    }
}

/** One character under Ledge's own rules: pickups, hazards, keys, enemies, rooms and exits. */
export class Game extends BaseWorld {
    /** @param {Level | Game} start A level, as it was loaded; or a game whose exit named another. */
    constructor(start) {
        super(runtime, calls.gameCreate(runtime, start._runtime === runtime ? start._handle : 0n));
    }

    /**
     * Plays one tick.
     * @param {Partial<Input>} input
     * @returns {GameState}
     */
    step({ x = 0, y = 0, jump = false, dash = false } = {}) {
        return calls.gameStep(runtime, this._handle, { x, y, jump, dash });
    }

    /** @returns {GameState} */
    get state() {
        return calls.gameDescribe(runtime, this._handle);
    }

    /** @returns {GameEvent[]} */
    get events() {
        return calls.gameEvents(runtime, this._handle);
    }

    /** @returns {LevelMap} */
    get map() {
        return new LevelMap(this);
    }
}

/**
 * Whether it can be finished. It works in short spells, so a page goes on meanwhile.
 * @param {Level | Game} level
 * @param {{seconds?: number}} options The verdict is "undecided" if the time runs out.
 * @returns {Promise<{verdict: Verdict, proved: boolean, problems: string[], route: Run[]}>}
 */
export async function check(level, { seconds = 60 } = {}) {
    const end = performance.now() + 1000 * seconds;
    const search = calls.checkCreate(runtime, level._runtime === runtime ? level._handle : 0n);
    try {
        while (calls.checkAdvance(runtime, search, 2000) && performance.now() < end) {
            await new Promise((resolve) => setTimeout(resolve));
        }
        const { verdict, proved } = calls.checkDescribe(runtime, search);
        const problems = linesOf(calls.checkProblems(runtime, search));
        return { verdict, proved, problems, route: calls.checkRoute(runtime, search) };
    } finally {
        calls.checkDestroy(runtime, search);
    }
}
