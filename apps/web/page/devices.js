// Keys, fingers and gamepads, with the meanings that the core's table gives them.
/* exported Devices */

/** As player::Device. */
const [KEYBOARD, GAMEPAD, TOUCH] = [0, 1, 2];

/** Of a gamepad with no standard mapping, only these can be guessed at: three faces and Start. */
const LIKELY_PAD_BUTTONS = [0, 1, 2, 9];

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
    /** @type {Held<number[]>} From [0, 0] to [1, 1] across the stage. */
    pointers = new Held();
    /** @type {Set<Binding>} What the gamepads held at the last poll. */
    padHeld = new Set();
    /** @type {Set<Binding>} Of those, what does not count until it is let go. */
    padStale = new Set();
    stick = [0, 0];
    /** @type {Map<string, {axes: boolean[], buttons: boolean[]}>} What rests off zero. */
    stuck = new Map();

    /**
     * @param {HTMLElement} stage
     * @param {ControlTable} table
     * @param {(device: number) => void} use Is told which device has been touched.
     * @param {(name: string, device: number) => void} pressed Is told each key or gamepad button.
     */
    constructor(stage, table, use, pressed) {
        this.table = table;
        this.use = use;
        this.pressed = pressed;
        this.listenToKeys();
        this.listenToPointers(stage);
        // Whatever is let go of elsewhere is never reported here.
        for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.releaseAll());
        screen.orientation?.addEventListener("change", () => this.releaseAll());
    }

    releaseAll() {
        this.keys = new Held();
        this.pointers = new Held();
        this.padStale = new Set(this.padHeld);
    }

    /**
     * @param {KeyboardEvent} event
     * @returns {Binding | undefined}
     */
    bindingOf({ key, code }) {
        const { bindings } = this.table;
        const isLatin = /^[ -~]$/.test(key);
        const isThere = (/** @type {Binding} */ one) =>
            code !== "" && one.keys.includes(code) && !(one.letter && isLatin);
        return bindings.find((one) => one.letter === key.toLowerCase()) ?? bindings.find(isThere);
    }

    listenToKeys() {
        addEventListener("keydown", (event) => {
            if (event.ctrlKey || event.metaKey || event.altKey) return;
            if (event.key === "Escape" && !event.repeat) this.pressed("pause", KEYBOARD);
            // Space presses a button that has been reached with Tab.
            if (event.target instanceof HTMLButtonElement && event.code === "Space") return;
            const binding = this.bindingOf(event);
            if (!binding) return;
            event.preventDefault();
            this.use(KEYBOARD);
            if (binding.bit && !this.keys.entries.has(event.code)) {
                this.keys.press(event.code, binding.bit);
            }
            if (!event.repeat) this.pressed(binding.name, KEYBOARD);
        });
        addEventListener("keyup", (event) => {
            // A Mac does not report the keys that are let go of while its Command key is down.
            if (event.key === "Meta") this.keys = new Held();
            this.keys.release(event.code);
        });
    }

    /** @param {HTMLElement} stage */
    listenToPointers(stage) {
        /** @type {(event: PointerEvent) => number[]} */
        const place = (event) => [
            event.clientX / stage.clientWidth,
            event.clientY / stage.clientHeight,
        ];
        stage.addEventListener("pointerdown", (event) => {
            // A click that only gives a frame the keys must not bring up the buttons.
            const onlyFocuses = event.pointerType === "mouse" && !document.hasFocus();
            focus();
            if (event.button !== 0 || onlyFocuses) return;
            stage.setPointerCapture(event.pointerId);
            this.pointers.press(event.pointerId, place(event));
            this.use(TOUCH);
        });
        addEventListener("pointermove", (event) => {
            const entry = this.pointers.entries.get(event.pointerId);
            if (entry) entry.value = place(event);
        });
        addEventListener("pointerup", (event) => this.pointers.release(event.pointerId));
        addEventListener("pointercancel", (event) => this.pointers.release(event.pointerId));
        // A thumb that rests on a button must not bring up a menu or a magnifier.
        for (const type of ["contextmenu", "touchstart"]) {
            stage.addEventListener(type, (event) => event.preventDefault(), { passive: false });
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
     * With no standard mapping, an axis may be a trigger or a pedal that rests at one end, and a
     * button may be a switch. So what is off zero when the pad is first seen is left out.
     * @param {Gamepad} pad
     * @returns {{axes: number[], buttons: number[]}} The stick, and the places that are pressed.
     */
    read(pad) {
        const { deadZone } = this.table;
        const axes = [0, 1].map((axis) => {
            const raw = pad.axes[axis] ?? 0;
            const beyond = Math.max(0, Math.min(1, Math.abs(raw)) - deadZone);
            return (Math.sign(raw) * beyond) / (1 - deadZone);
        });
        const down = pad.buttons.map((button) => button.pressed);
        if (pad.mapping === "standard") {
            return { axes, buttons: down.flatMap((isDown, i) => (isDown ? [i] : [])) };
        }
        const key = `${pad.index} ${pad.id}`;
        const stuck = this.stuck.get(key) ?? { axes: axes.map(Boolean), buttons: down };
        stuck.buttons = stuck.buttons.map((was, i) => was && down[i]);
        this.stuck.set(key, stuck);
        return {
            axes: axes.map((value, i) => (stuck.axes[i] ? 0 : value)),
            buttons: LIKELY_PAD_BUTTONS.filter((i) => down[i] && !stuck.buttons[i]),
        };
    }

    /** Gamepads send no events, so call it on every frame. */
    poll() {
        const pads = this.gamepads().map((pad) => this.read(pad));
        const down = pads.flatMap((pad) => pad.buttons);
        const before = this.padHeld;
        this.padHeld = new Set(
            this.table.bindings.filter((one) => one.pad.some((place) => down.includes(place))),
        );
        this.padStale = new Set([...this.padStale].filter((one) => this.padHeld.has(one)));
        this.stick = [0, 1].map((axis) => {
            const sum = pads.reduce((total, pad) => total + pad.axes[axis], 0);
            return Math.max(-1, Math.min(1, sum));
        });
        if (this.padHeld.size > 0 || this.stick.some(Boolean)) this.use(GAMEPAD);
        for (const binding of this.padHeld) {
            if (!before.has(binding)) this.pressed(binding.name, GAMEPAD);
        }
    }

    /**
     * All that is held now, or was pressed since the last call.
     * @returns {{buttons: number, stick: number[], pointers: number[][]}}
     */
    take() {
        const pad = [...this.padHeld].map((one) => (this.padStale.has(one) ? 0 : one.bit));
        const buttons = [...this.keys.take(), ...pad].reduce((a, b) => a | b, 0);
        return { buttons, stick: this.stick, pointers: this.pointers.take() };
    }
}
