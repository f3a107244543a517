/** The WebAssembly side: see front_end.hpp. Pointers and booleans are numbers. */
interface Core {
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPF64: Float64Array;
    UTF8ToString(pointer: number): string;
    _ledge_input(size: number): number;
    _ledge_open(touch: number): number;
    _ledge_message(): number;
    _ledge_resize(width: number, height: number): void;
    _ledge_restart(): void;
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
        state(): GameState;
        run(text: string): GameState & { difference: string | null };
    };
}
