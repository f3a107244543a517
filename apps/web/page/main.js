// Unpacks the player and the level, and runs the loop.
/* global Devices, Painter, loadCore */

/** Past this many, a screen's pixels are drawn two or three at a time. */
const MOST_SCREEN_PIXELS = 4_200_000;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
    const found = document.getElementById(id);
    if (!found) throw new Error("the page is cut short");
    return found;
}

/** @param {unknown} error */
function showError(error) {
    const why = error instanceof Error ? error.message : String(error);
    element("message").textContent = `This level cannot be played: ${why}`;
    element("message").hidden = false;
}

/**
 * @param {string} id
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpack(id) {
    const text = atob(element(id).textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @returns {Promise<Core>} */
async function startCore() {
    if (!window.DecompressionStream || !window.WebAssembly) {
        throw new Error("it needs a newer browser");
    }
    const module = await WebAssembly.compile(await unpack("player"));
    return loadCore({
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(module, imports).then(done).catch(showError);
            return {};
        },
    });
}

/**
 * @param {Core} core
 * @param {Uint8Array} bytes
 */
function send(core, bytes) {
    // Making room may replace the heap, so it comes first.
    const address = core._ledge_input(bytes.length);
    core.HEAPU8.set(bytes, address);
}

/**
 * @param {Core} core
 * @returns {NonNullable<Window["ledge"]>}
 */
function interfaceOf(core) {
    return {
        state: () => JSON.parse(core.UTF8ToString(core._ledge_state())),
        run(text) {
            send(core, new TextEncoder().encode(text));
            const json = core._ledge_run();
            const message = core.UTF8ToString(core._ledge_message());
            if (!json) throw new Error(message);
            return { ...JSON.parse(core.UTF8ToString(json)), difference: message || null };
        },
    };
}

/**
 * Gives the canvas a pixel for each of the screen's, so that the zoom is whole on the glass.
 * @param {HTMLCanvasElement} canvas
 */
function fit(canvas) {
    const box = canvas.getBoundingClientRect();
    const pixels = box.width * box.height * devicePixelRatio ** 2;
    const scale = devicePixelRatio / Math.max(1, Math.ceil(Math.sqrt(pixels / MOST_SCREEN_PIXELS)));
    const [width, height] = [box.width, box.height].map((n) => Math.max(1, Math.round(n * scale)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** @param {() => void} restart */
function showMenu(restart) {
    element("menu").hidden = false;
    element("full").hidden = !document.fullscreenEnabled;
    element("restart").onclick = restart;
    element("full").onclick = () => {
        const change = document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen();
        change.catch(() => (element("full").hidden = true));
    };
    // A button that kept the focus would be pressed by the jump key.
    element("menu").onmousedown = (event) => event.preventDefault();
}

async function play() {
    const [core, level] = await Promise.all([startCore(), unpack("level")]);
    send(core, level);
    if (!core._ledge_open(Number(matchMedia("(pointer: coarse)").matches))) {
        throw new Error(core.UTF8ToString(core._ledge_message()));
    }
    const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
    const restart = () => core._ledge_restart();
    const devices = new Devices(canvas, { restart, overlay: () => core._ledge_switch_overlay() });
    const painter = new Painter(canvas, core);
    showMenu(restart);
    element("message").hidden = true;

    for (let last = await new Promise(requestAnimationFrame), now = last; ; ) {
        fit(canvas);
        core._ledge_resize(canvas.width, canvas.height);
        for (let due = core._ledge_advance((now - last) / 1000); due > 0; --due) {
            const { buttons, stick, pointers } = devices.take();
            for (const [x, y] of pointers) core._ledge_point(x, y);
            core._ledge_tick(buttons, stick[0], stick[1]);
        }
        painter.paint();
        window.ledge ??= interfaceOf(core);
        last = now;
        now = await new Promise(requestAnimationFrame);
    }
}

play().catch(showError);
