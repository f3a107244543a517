// Keys, fingers and gamepads, with the meanings that SdlDevices gives them.
/* exported Devices */

const [LEFT, RIGHT, UP, DOWN, JUMP, DASH] = [1, 2, 4, 8, 16, 32];

/** @type {Record<string, number | undefined>} By KeyboardEvent.code. */
const KEYS = {
    ArrowLeft: LEFT, KeyA: LEFT,
    ArrowRight: RIGHT, KeyD: RIGHT,
    ArrowUp: UP, KeyW: UP,
    ArrowDown: DOWN, KeyS: DOWN,
    Space: JUMP, KeyZ: JUMP, KeyK: JUMP,
    ShiftLeft: DASH, ShiftRight: DASH, KeyX: DASH, KeyL: DASH,
};

/** @type {Record<number, number | undefined>} By place in the standard gamepad. */
const PAD_BUTTONS = { 0: JUMP, 1: JUMP, 2: DASH, 5: DASH, 12: UP, 13: DOWN, 14: LEFT, 15: RIGHT };
const [PAD_BACK, PAD_START] = [8, 9];

/**
 * Each axis has its own dead zone, so that running does not also climb.
 * @param {number} raw
 * @returns {number}
 */
function axisValue(raw) {
    const deadZone = 0.25;
    return Math.sign(raw) * Math.max(0, Math.min(1, Math.abs(raw)) - deadZone) / (1 - deadZone);
}

/**
 * Things that are held. A press that came and went between two ticks counts for one.
 * @template Value
 */
class Held {
    /** @type {Map<string | number, {value: Value, taken: boolean}>} */
    entries = new Map();
    /** @type {Value[]} */
    taps = [];

    /**
     * @param {string | number} key
     * @param {Value} value
     */
    press(key, value) {
        this.entries.set(key, { value, taken: false });
    }

    /** @param {string | number} key */
    release(key) {
        const entry = this.entries.get(key);
        if (entry && !entry.taken) this.taps.push(entry.value);
        this.entries.delete(key);
    }

    /** @returns {Value[]} */
    take() {
        const values = this.taps.splice(0);
        for (const entry of this.entries.values()) {
            values.push(entry.value);
            entry.taken = true;
        }
        return values;
    }
}

class Devices {
    /** @type {Held<number>} */
    keys = new Held();
    /** @type {Held<number[]>} From [0, 0] to [1, 1] across the canvas. */
    pointers = new Held();
    /** @type {Set<number>} The gamepads' buttons that were down at the last tick. */
    padButtons = new Set();

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {{restart: () => void, overlay: () => void}} commands
     */
    constructor(canvas, commands) {
        this.commands = commands;
        this.listenToKeys();
        this.listenToPointers(canvas);
        // Whatever is let go of in another window is never reported here.
        addEventListener("blur", () => {
            this.keys = new Held();
            this.pointers = new Held();
        });
    }

    listenToKeys() {
        addEventListener("keydown", (event) => {
            if (event.ctrlKey || event.metaKey || event.altKey) return;
            const button = KEYS[event.code];
            const command = { tab: this.commands.overlay, r: this.commands.restart }[
                event.key.toLowerCase()
            ];
            if (!button && !command) return;
            event.preventDefault();
            if (event.repeat) return;
            if (button) this.keys.press(event.code, button);
            else command?.();
        });
        addEventListener("keyup", (event) => this.keys.release(event.code));
    }

    /** @param {HTMLCanvasElement} canvas */
    listenToPointers(canvas) {
        /** @type {(event: PointerEvent) => number[]} */
        const place = (event) => [
            event.clientX / canvas.clientWidth,
            event.clientY / canvas.clientHeight,
        ];
        canvas.addEventListener("pointerdown", (event) => {
            if (event.button === 0) this.pointers.press(event.pointerId, place(event));
        });
        addEventListener("pointermove", (event) => {
            const entry = this.pointers.entries.get(event.pointerId);
            if (entry) entry.value = place(event);
        });
        addEventListener("pointerup", (event) => this.pointers.release(event.pointerId));
        addEventListener("pointercancel", (event) => this.pointers.release(event.pointerId));
        // A thumb that rests on a button must not bring up a menu or a magnifier.
        for (const type of ["contextmenu", "touchstart"]) {
            canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
        }
    }

    /** @returns {Gamepad[]} */
    gamepads() {
        try {
            return [...navigator.getGamepads()].filter((pad) => pad !== null);
        } catch {
            // A browser may withhold them from a frame, or from a page that came over plain HTTP.
            return [];
        }
    }

    /**
     * All that is held now, or was pressed since the last call.
     * @returns {{buttons: number, stick: number[], pointers: number[][]}}
     */
    take() {
        const pads = this.gamepads();
        const down = new Set(
            pads.flatMap((pad) => pad.buttons.flatMap((button, i) => (button.pressed ? [i] : []))),
        );
        if (down.has(PAD_BACK) && !this.padButtons.has(PAD_BACK)) this.commands.overlay();
        if (down.has(PAD_START) && !this.padButtons.has(PAD_START)) this.commands.restart();
        this.padButtons = down;

        const held = [...this.keys.take(), ...[...down].map((i) => PAD_BUTTONS[i] ?? 0)];
        const stick = [0, 1].map((axis) => {
            const sum = pads.reduce((total, pad) => total + axisValue(pad.axes[axis] ?? 0), 0);
            return Math.max(-1, Math.min(1, sum));
        });
        return { buttons: held.reduce((a, b) => a | b, 0), stick, pointers: this.pointers.take() };
    }
}
