// A Phaser scene plugin: sprites walk on the scene's own tilemap, with its slopes, one-ways and lifts.
/** @import { Box, CharacterOptions, Input, MapObject, Preset } from "./generated/calls.js" */
/** @import { Character } from "./world.js" */
import Phaser from "phaser";
import { Level } from "./levels.js";
import { tiledFilesOf } from "./tiled_json.js";
import { LedgeError } from "./values.js";

export { layersOf } from "./levels.js";

/** @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.Origin & {displayWidth: number, displayHeight: number}} Sprite */

/** A sprite that is a character. Set its `input` in the scene's `update`. */
export class Actor {
    /** @type {Partial<Input>} */
    input = {};

    /**
     * @param {Sprite} sprite
     * @param {Character} character
     */
    constructor(sprite, character) {
        this.sprite = sprite;
        this.character = character;
    }
}

/** @type {(sprite: Sprite) => {x: number, y: number}} From its position to the middle of its bottom. */
const toFeet = ({ originX, originY, displayWidth, displayHeight }) => ({
    x: (0.5 - originX) * displayWidth,
    y: (1 - originY) * displayHeight,
});

/**
 * It plays the level's ticks after each `update`, and emits "ledge" on the scene's events with each
 * thing that a character senses.
 */
export class LedgePlugin extends Phaser.Plugins.ScenePlugin {
    /** @type {Level | null} */
    #level = null;
    /** @type {Set<Actor>} */
    #actors = new Set();
    /** @type {Map<Sprite, {boxNow: () => Box | null, before: Box, now: Box}>} */
    #shown = new Map();
    /** Of the way to the next tick. */
    #share = 0;

    boot() {
        this.systems?.events.on("postupdate", this.#update, this);
        this.systems?.events.on("shutdown", this.#clear, this);
        this.systems?.events.once("destroy", this.#clear, this);
    }

    /** @returns {Level} For queries, objects and bodies of your own. */
    get level() {
        if (!this.#level) throw new LedgeError("call useTilemap first", "bad_handle");
        return this.#level;
    }

    /**
     * Reads the tilemap as it is now. Tiles that `setCollision` has marked are the solid ones; with
     * none, the map's own names and shapes decide.
     * @param {Phaser.Tilemaps.Tilemap} tilemap
     * @param {Record<string, unknown>} settings As `{"character.run_speed": 90}`.
     * @returns {Level}
     */
    useTilemap(tilemap, settings = {}) {
        const { files, solid } = tiledFilesOf(tilemap);
        const all = { ...(solid.length > 0 && { solid }), ...settings };
        const level = Level.fromFiles(files, "tilemap.json", { settings: all });
        this.#clear();
        return (this.#level = level);
    }

    /**
     * Makes a sprite a character where it stands, of its own size unless the options give one.
     * @param {Sprite} sprite
     * @param {Partial<CharacterOptions> & {preset?: Preset}} options
     * @returns {Actor}
     */
    add(sprite, options = {}) {
        const { level } = this;
        const { x, y } = toFeet(sprite);
        const size = { width: Math.abs(sprite.displayWidth), height: Math.abs(sprite.displayHeight) };
        const character = level.addCharacter({ x: sprite.x + x, y: sprite.y + y }, { ...size, ...options });
        const actor = new Actor(sprite, character);
        this.#actors.add(actor);
        this.#show(sprite, () => character.state.box);
        sprite.once("destroy", () => this.#actors.delete(actor) && level.remove(character.body));
        return actor;
    }

    /**
     * Keeps a sprite where one of the level's objects is, such as a lift, and destroys it when that
     * is removed.
     * @param {Sprite} sprite
     * @param {MapObject} object
     */
    follow(sprite, object) {
        const { level } = this;
        if (object.part.kind === "none") throw new LedgeError("this object has no role, so it never moves");
        this.#show(sprite, () => {
            try {
                return level.describe(object.part).box;
            } catch (error) {
                if (error instanceof LedgeError && error.code === "bad_handle") return null;
                throw error;
            }
        });
    }

    /**
     * @param {Sprite} sprite
     * @param {() => Box | null} boxNow
     */
    #show(sprite, boxNow) {
        const now = boxNow();
        if (!now) return sprite.destroy();
        this.#shown.set(sprite, { boxNow, before: now, now });
        sprite.once("destroy", () => this.#shown.delete(sprite));
    }

    #clear() {
        this.#actors.clear();
        this.#shown.clear();
        this.#level?.free();
        this.#level = null;
    }

    /** @param {Level} level */
    #tick(level) {
        for (const actor of this.#actors) actor.character.step(actor.input);
        for (const [sprite, shown] of this.#shown) {
            const now = shown.boxNow();
            if (now) Object.assign(shown, { before: shown.now, now });
            else sprite.destroy();
        }
        for (const event of level.finishTick()) this.systems?.events.emit("ledge", event);
    }

    /**
     * @param {number} _time
     * @param {number} milliseconds
     */
    #update(_time, milliseconds) {
        const level = this.#level;
        if (!level) return;
        // After a stall, the game goes on; it does not race to catch up.
        this.#share += (Math.min(milliseconds, 250) / 1000) * level.map.info.tickRate;
        // A listener may hand over another tilemap.
        for (; this.#share >= 1 && this.#level === level; --this.#share) this.#tick(level);
        const share = Math.min(this.#share, 1);
        for (const [sprite, { before, now }] of this.#shown) {
            const { x, y } = toFeet(sprite);
            sprite.setPosition(
                Phaser.Math.Linear(before.x + before.w / 2, now.x + now.w / 2, share) - x,
                Phaser.Math.Linear(before.y + before.h, now.y + now.h, share) - y,
            );
        }
    }
}
