// One instance of the WebAssembly, with its context and the memory that calls go through.
import { STATUS_NAMES } from "./generated/calls.js";
import { LedgeError } from "./values.js";

const SCRATCH_BYTES = 2048;
/** WASI's ENOSYS. */
const NOT_SUPPORTED = 52;

export class Runtime {
    /** @type {number[]} What has been allocated for the arguments of the call that is being made. */
    #lent = [];
    #room = { at: 0, size: 0 };

    /**
     * @param {string} base64 The module, gzipped. It is within a script, so that a bundler needs no setting.
     * @returns {Promise<Runtime>}
     */
    static async start(base64) {
        const text = atob(base64);
        const bytes = new Uint8Array(text.length);
        for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
        const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
        const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
        /** @type {Runtime | undefined} */
        let runtime;
        /** @type {WebAssembly.Imports} */
        const imports = { env: {}, wasi_snapshot_preview1: {} };
        // The C library imports a system. Ledge reads files from memory, and has no environment.
        for (const one of WebAssembly.Module.imports(module)) imports[one.module][one.name] = () => NOT_SUPPORTED;
        imports.wasi_snapshot_preview1.environ_sizes_get = (/** @type {number[]} */ ...counts) => {
            for (const at of counts) new DataView(memory.buffer).setUint32(at, 0);
            return 0;
        };
        imports.wasi_snapshot_preview1.environ_get = () => 0;
        imports.env.emscripten_notify_memory_growth = () => runtime?.look();
        const instance = await WebAssembly.instantiate(module, imports);
        const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        return (runtime = new Runtime(instance));
    }

    /** @param {WebAssembly.Instance} instance */
    constructor({ exports }) {
        this.c = /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */ (exports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.c._initialize();
        this.context = this.c.ledge_context_create();
        this.scratch = this.#allocate(SCRATCH_BYTES);
        this.data = new DataView(this.memory.buffer);
        /** @type {FinalizationRegistry<bigint>} */
        this.worlds = new FinalizationRegistry((world) => this.c.ledge_world_destroy(this.context, world));
    }

    /** Memory that has grown is another buffer. */
    look() {
        this.data = new DataView(this.memory.buffer);
    }

    /**
     * @param {number} size
     * @returns {number}
     */
    #allocate(size) {
        const at = size < 2 ** 31 ? this.c.malloc(size + 1) : 0;
        if (at === 0) throw new LedgeError("no memory", "no_memory");
        return at;
    }

    /**
     * Memory that lasts until the next call has been checked.
     * @param {number} size
     * @returns {number}
     */
    lend(size) {
        this.#lent.push(this.#allocate(size));
        return this.#lent[this.#lent.length - 1];
    }

    /**
     * Memory that lasts until this is next called.
     * @param {number} size
     * @returns {number}
     */
    room(size) {
        if (size > this.#room.size) {
            const at = this.#allocate(size);
            this.c.free(this.#room.at);
            this.#room = { at, size };
        }
        return this.#room.at;
    }

    /** @param {number} status */
    check(status) {
        while (this.#lent.length > 0) this.c.free(this.#lent.pop() ?? 0);
        if (status === 0) return;
        const rest = new Uint8Array(this.memory.buffer, this.c.ledge_message(this.context));
        throw new LedgeError(this.textOf(rest.subarray(0, rest.indexOf(0))), STATUS_NAMES[status]);
    }

    /**
     * @param {Uint8Array} bytes
     * @returns {[number, number]} Their address and count.
     */
    bytes(bytes) {
        if (!(bytes instanceof Uint8Array)) throw new LedgeError("bytes must be a Uint8Array");
        const at = this.lend(bytes.length);
        new Uint8Array(this.memory.buffer, at, bytes.length).set(bytes);
        return [at, bytes.length];
    }

    /**
     * @param {string} text
     * @returns {number}
     */
    text(text) {
        if (text.includes("\0")) throw new LedgeError(`${JSON.stringify(text)} has a zero byte in it`);
        return this.bytes(new TextEncoder().encode(`${text}\0`))[0];
    }

    /**
     * @param {Uint8Array} bytes
     * @returns {string}
     */
    textOf(bytes) {
        return new TextDecoder().decode(bytes);
    }

    /**
     * @template Item
     * @param {ArrayLike<Item>} items
     * @param {number} size Of each, in bytes.
     * @param {(data: DataView, at: number, item: Item) => void} write
     * @returns {[number, number]} Their address and count.
     */
    array(items, size, write) {
        const length = items.length >>> 0;
        const at = this.lend(length * size);
        for (let i = 0; i < length; ++i) write(this.data, at + i * size, items[i]);
        return [at, length];
    }

    /**
     * @param {number} size Of each item, in bytes.
     * @param {(into: number, capacity: number, count: number) => number} call
     * @returns {Uint8Array<ArrayBuffer>} All the items. It lasts until the next call.
     */
    list(size, call) {
        const countAt = this.scratch + SCRATCH_BYTES - 4;
        for (let wanted = 1 << 14; ; ) {
            const at = this.room(wanted);
            const capacity = Math.floor(this.#room.size / size);
            this.check(call(at, capacity, countAt));
            const count = this.data.getUint32(countAt, true);
            if (count < capacity) return new Uint8Array(this.memory.buffer, at, count * size);
            wanted = (count + 1) * size;
        }
    }
}
