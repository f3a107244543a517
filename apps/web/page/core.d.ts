/** The WebAssembly side: see front_end.hpp. Pointers and booleans are numbers. */
interface Core {
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPF64: Float64Array;
    UTF8ToString(pointer: number): string;
    _ledge_input(size: number): number;
    _ledge_open(): number;
    _ledge_message(): number;
    _ledge_controls(): number;
    _ledge_resize(
        width: number,
        height: number,
        handheld: number,
        density: number,
        ...notches: number[]
    ): void;
    _ledge_use(device: number): void;
    _ledge_restart(fromFirstLevel: number): void;
    _ledge_progress(): number;
    _ledge_progress_size(): number;
    _ledge_resume(placeOnly: number): number;
    _ledge_hud(): number;
    _ledge_switch_overlay(): void;
    _ledge_advance(seconds: number): number;
    _ledge_point(x: number, y: number): void;
    _ledge_tick(buttons: number, stickX: number, stickY: number): void;
    _ledge_frame(): number;
    _ledge_state(): number;
    _ledge_run(): number;
}

/** Emscripten writes this function. */
declare function loadCore(options: {
    instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance) => void,
    ): object;
}): Promise<Core>;

/** A row of src/sdl/bindings.hpp. */
interface Binding {
    name: string;
    /** For `_ledge_tick`. It is 0 for a command. */
    bit: number;
    letter: string | null;
    /** For the keyboard, and for a gamepad. */
    labels: string[];
    keys: string[];
    pad: number[];
}

interface ControlTable {
    deadZone: number;
    bindings: Binding[];
}

/** Pixels in the core's heap, and the red, green and blue to multiply them by. */
interface Picture {
    address: number;
    width: number;
    height: number;
    tint: number[];
}

/** All that lies over the level. Places are in the screen's pixels. */
interface HudData {
    errors: string[];
    hint: { text: string; control: string | null }[];
    counters: { name: string; text: string; picture: Picture }[];
    buttons: { name: string; x: number; y: number; picture: Picture; resting: Picture }[];
    result: string;
    next: string | null;
    device: number;
    moved: boolean;
    pastFirstLevel: boolean;
}

interface GameState {
    tick: number;
    box: [number, number, number, number];
    grounded: boolean;
    pickups: number;
    deaths: number;
    finished: boolean;
    hash: string;
}

interface Window {
    /** What docs/web.md promises to other scripts. */
    ledge?: {
        state(): GameState & { paused: boolean };
        run(text: string): GameState & { difference: string | null };
    };
}
