// Worlds and characters. ledge.h documents each call.
/** @import { Runtime } from "./runtime.js" */
/** @import { BodyOptions, Box, CharacterOptions, CharacterState, Contact, Event, Filter, Gait, Input, Motion, Outline, Part, PartInfo, Preset, RayHit, ShapeMove, Surface, Vec2 } from "./generated/calls.js" */
import * as calls from "./generated/calls.js";
import { LedgeError, over } from "./values.js";

/**
 * Parts are plain values, so `===` does not compare them.
 * @param {Part} a
 * @param {Part} b
 * @returns {boolean}
 */
export function samePart(a, b) {
    return a.kind === b.kind && a.owner === b.owner && a.number === b.number &&
        a.generation === b.generation && a.column === b.column && a.row === b.row;
}

/** @type {Filter | undefined} */
let usualFilter;

/** @type {(runtime: Runtime, given?: Partial<Filter>) => Filter | undefined} */
const filterOf = (runtime, given) => given && over((usualFilter ??= calls.filterDefaults(runtime)), given);

/** What a world, a level and a game can all do. It is freed some time after nothing refers to it. */
export class BaseWorld {
    /**
     * @param {Runtime} runtime
     * @param {bigint} handle
     */
    constructor(runtime, handle) {
        /** Not for use outside this package. */
        this._runtime = runtime;
        /** Nor is this. */
        this._handle = handle;
        runtime.worlds.register(this, handle, this);
    }

    /** Frees it now. Any later use of it, or of its characters, throws. */
    free() {
        if (this._runtime.worlds.unregister(this)) calls.worldDestroy(this._runtime, this._handle);
    }

    /**
     * A snapshot. Parts mean the same in it.
     * @returns {this}
     */
    copy() {
        const handle = calls.worldCopy(this._runtime, this._handle);
        return Reflect.construct(BaseWorld, [this._runtime, handle], this.constructor);
    }

    /** @param {this} snapshot */
    restore(snapshot) {
        calls.worldRestore(this._runtime, this._handle, snapshot._runtime === this._runtime ? snapshot._handle : 0n);
    }

    /** @returns {bigint} */
    hash() {
        return calls.worldHash(this._runtime, this._handle);
    }

    /** @returns {Uint8Array} It needs a world, a level or a game from "ledge/levels". */
    save() {
        this.#needSaves();
        return calls.worldSave(this._runtime, this._handle);
    }

    #needSaves() {
        if ("ledge_world_save" in this._runtime.c) return;
        throw new LedgeError('to save or load a World, import it from "ledge/levels"', "wrong_kind");
    }

    /** @param {Uint8Array} save */
    load(save) {
        this.#needSaves();
        calls.worldLoad(this._runtime, this._handle, save);
    }

    /**
     * Stops at the first contact. Like `move` and `walk`, it changes nothing.
     * @param {Box} box
     * @param {Vec2} by
     * @param {Partial<Filter>} [filter]
     * @returns {Motion}
     */
    sweep(box, by, filter) {
        return calls.move(this._runtime, this._handle, "sweep", box, by, filterOf(this._runtime, filter));
    }

    /**
     * Slides along what it meets.
     * @param {Box} box
     * @param {Vec2} by
     * @param {Partial<Filter>} [filter]
     * @returns {Motion}
     */
    move(box, by, filter) {
        return calls.move(this._runtime, this._handle, "move", box, by, filterOf(this._runtime, filter));
    }

    /**
     * Keeps to the ground, up and down slopes.
     * @param {Box} box
     * @param {Vec2} by
     * @param {Partial<Filter>} [filter]
     * @returns {Motion}
     */
    walk(box, by, filter) {
        return calls.move(this._runtime, this._handle, "walk", box, by, filterOf(this._runtime, filter));
    }

    /**
     * Moves many boxes in place. They do not block each other.
     * @param {Float64Array} boxes Four numbers for each.
     * @param {Float64Array} by Two for each.
     * @param {Gait} gait
     * @param {Partial<Filter>} [filter]
     * @returns {Uint32Array} Each one's bits of `Stop`.
     */
    moveAll(boxes, by, gait = "move", filter) {
        const runtime = this._runtime;
        const count = boxes.length / 4;
        if (!(boxes instanceof Float64Array) || !Number.isInteger(count) || by.length !== 2 * count) {
            throw new LedgeError("boxes must be a Float64Array with 4 numbers for each 2 of `by`");
        }
        const whole = filterOf(runtime, filter);
        const at = runtime.room(52 * count);
        const [byAt, stopsAt] = [at + 32 * count, at + 48 * count];
        new Float64Array(runtime.memory.buffer, at, 4 * count).set(boxes);
        new Float64Array(runtime.memory.buffer, byAt, 2 * count).set(by);
        calls.moveAll(runtime, this._handle, gait, at, byAt, stopsAt, count, whole);
        boxes.set(new Float64Array(runtime.memory.buffer, at, 4 * count));
        return new Uint32Array(runtime.memory.buffer, stopsAt, count).slice();
    }

    /**
     * @param {Vec2} start
     * @param {Vec2} by
     * @param {Partial<Filter>} [filter]
     * @returns {RayHit}
     */
    ray(start, by, filter) {
        return calls.ray(this._runtime, this._handle, start, by, filterOf(this._runtime, filter));
    }

    /**
     * @param {Box} box
     * @param {Partial<Filter>} [filter]
     * @returns {Part[]}
     */
    overlapping(box, filter) {
        return calls.overlapping(this._runtime, this._handle, box, filterOf(this._runtime, filter));
    }

    /**
     * All that it overlaps or touches, one-ways too.
     * @param {Box} box
     * @param {Partial<Filter>} [filter]
     * @returns {Part[]}
     */
    partsIn(box, filter) {
        return calls.partsIn(this._runtime, this._handle, box, filterOf(this._runtime, filter));
    }

    /**
     * @param {Part} part
     * @returns {PartInfo}
     */
    describe(part) {
        return calls.partDescribe(this._runtime, this._handle, part);
    }
}

/** A world or a level: one that you change yourself. */
export class EditableWorld extends BaseWorld {
    /**
     * @param {Vec2} cellSize
     * @param {Vec2} origin
     * @returns {Grid}
     */
    addGrid(cellSize, origin = { x: 0, y: 0 }) {
        return new Grid(this, calls.gridAdd(this._runtime, this._handle, cellSize, origin));
    }

    /**
     * @param {Box} box
     * @param {Partial<Surface>} surface
     * @returns {Part}
     */
    addRectangle({ x, y, w, h }, surface = {}) {
        return this.addShape([{ x, y }, { x: x + w, y: y + h }], "rectangle", surface);
    }

    /**
     * @param {Vec2[]} points
     * @param {Outline} outline
     * @param {Partial<Surface>} surface
     * @returns {Part}
     */
    addShape(points, outline = "polygon", surface = {}) {
        const whole = over(calls.surfaceDefaults(this._runtime), surface);
        return calls.shapeAdd(this._runtime, this._handle, outline, points, whole);
    }

    /**
     * They carry and push bodies. Call it once a tick, before moving those.
     * @param {ShapeMove[]} moves
     */
    moveShapes(moves) {
        calls.shapesMove(this._runtime, this._handle, moves);
    }

    /** @param {Part} part */
    remove(part) {
        calls.partRemove(this._runtime, this._handle, part);
    }

    /**
     * @param {Box} box
     * @param {Partial<BodyOptions>} options
     * @returns {Part}
     */
    addBody(box, options = {}) {
        return calls.bodyAdd(this._runtime, this._handle, box, over(calls.bodyDefaults(this._runtime), options));
    }

    /**
     * @param {Part} body
     * @param {Vec2} by
     * @returns {Motion}
     */
    moveBody(body, by) {
        return calls.bodyMove(this._runtime, this._handle, body, "move", by);
    }

    /**
     * @param {Part} body
     * @param {Vec2} by
     * @returns {Motion}
     */
    walkBody(body, by) {
        return calls.bodyMove(this._runtime, this._handle, body, "walk", by);
    }

    /**
     * @param {Part} body
     * @param {Box} box
     */
    setBox(body, box) {
        calls.bodySetBox(this._runtime, this._handle, body, box);
    }

    /**
     * @param {Part} body
     * @returns {boolean}
     */
    dropThrough(body) {
        return calls.bodyDropThrough(this._runtime, this._handle, body);
    }

    /**
     * With no preset, a level's is its own character, which suits its tiles.
     * @param {Vec2} feet
     * @param {Partial<CharacterOptions> & {preset?: Preset}} options
     * @returns {Character}
     */
    addCharacter(feet, { preset, ...options } = {}) {
        const runtime = this._runtime;
        const base = preset ? calls.characterPreset(runtime, preset) : calls.characterDefaults(runtime, this._handle);
        return new Character(this, calls.characterAdd(runtime, this._handle, feet, over(base, options)));
    }

    /** @returns {Character[]} */
    characters() {
        return calls.worldCharacters(this._runtime, this._handle).map((body) => new Character(this, body));
    }

    /**
     * Call it once a tick, after the moves. A level's lifts then move on.
     * @returns {Event[]}
     */
    finishTick() {
        calls.worldFinishTick(this._runtime, this._handle);
        return calls.worldEvents(this._runtime, this._handle);
    }
}

/** Tile 0 is empty, and any other is a solid cell until it is defined. */
export class Grid {
    /**
     * @param {EditableWorld} world
     * @param {number} number
     */
    constructor(world, number) {
        this.world = world;
        this.number = number;
    }

    /**
     * @param {number} tile
     * @param {Vec2[]} points A polygon, from the cell's top-left corner. With none, it fills the cell.
     * @param {Partial<Surface>} surface
     */
    define(tile, points = [], surface = {}) {
        const { _runtime, _handle } = this.world;
        calls.gridDefine(_runtime, _handle, this.number, tile, points, over(calls.surfaceDefaults(_runtime), surface));
    }

    /**
     * @param {number[][]} rows
     * @param {number} column
     * @param {number} row
     */
    fill(rows, column = 0, row = 0) {
        const columns = rows.every((one) => one.length === rows[0].length) ? rows[0]?.length : 0;
        const tiles = rows.flatMap((one) => [...one]);
        calls.gridFill(this.world._runtime, this.world._handle, this.number, column, row, columns, tiles);
    }
}

/** It lives in its world, so that world's snapshots and saves have it. */
export class Character {
    /**
     * @param {EditableWorld} world
     * @param {Part} body
     */
    constructor(world, body) {
        this.world = world;
        this.body = body;
    }

    /**
     * Plays one tick.
     * @param {Partial<Input>} input
     * @returns {CharacterState}
     */
    step({ x = 0, y = 0, jump = false, dash = false } = {}) {
        return calls.characterStep(this.world._runtime, this.world._handle, this.body, { x, y, jump, dash });
    }

    /** @returns {CharacterState} */
    get state() {
        return calls.characterDescribe(this.world._runtime, this.world._handle, this.body);
    }

    /** @returns {Contact[]} */
    get contacts() {
        return calls.characterContacts(this.world._runtime, this.world._handle, this.body);
    }

    /** @returns {CharacterOptions} */
    get options() {
        return calls.characterGetOptions(this.world._runtime, this.world._handle, this.body);
    }

    /**
     * @param {Partial<CharacterOptions>} options
     * @returns {boolean} False, with nothing changed, if it would grow and there is no room.
     */
    configure(options) {
        const whole = over(this.options, options);
        return calls.characterSetOptions(this.world._runtime, this.world._handle, this.body, whole);
    }

    /** @param {Vec2} feet */
    teleport(feet) {
        calls.characterTeleport(this.world._runtime, this.world._handle, this.body, feet);
    }

    /**
     * @param {Vec2} velocity
     * @param {number} seconds For which it ignores its input.
     */
    knockBack(velocity, seconds = 0) {
        calls.characterKnockBack(this.world._runtime, this.world._handle, this.body, velocity, seconds);
    }

    /** @param {number} height */
    launch(height) {
        calls.characterLaunch(this.world._runtime, this.world._handle, this.body, height);
    }
}
