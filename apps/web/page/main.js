// Unpacks the player and the level, and runs the loop.
/* global Devices, Hud, Menu, Painter, Progress, RESUMED_GAME, RESUMED_LEVEL, TOUCH */
/* global followApp, followServer, loadCore */

/** Past this many, a screen's pixels are drawn two or three at a time. */
const MOST_SCREEN_PIXELS = 4_200_000;
const SAVE_INTERVAL_MS = 2000;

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
    if (!window.DecompressionStream || !window.OffscreenCanvas || !window.WebAssembly) {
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
 * @param {Menu} menu
 * @returns {NonNullable<Window["ledge"]>}
 */
function interfaceOf(core, menu) {
    return {
        state: () => ({ ...JSON.parse(core.UTF8ToString(core._ledge_state())), paused: menu.paused }),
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
 * Tells the core the screen in the glass's own pixels, so that the zoom is whole there.
 * @param {Core} core
 * @param {boolean} handheld
 * @returns {{density: number, upright: boolean}} The first is those pixels to a CSS pixel.
 */
function measure(core, handheld) {
    const { width, height } = element("stage").getBoundingClientRect();
    const safe = element("safe").getBoundingClientRect();
    const pixels = width * height * devicePixelRatio ** 2;
    const density = devicePixelRatio / Math.max(1, Math.ceil(Math.sqrt(pixels / MOST_SCREEN_PIXELS)));
    const [across, down] = [width, height].map((n) => Math.max(1, Math.round(n * density)));
    const notches = [safe.left, safe.top, width - safe.right, height - safe.bottom].map((n) =>
        Math.max(0, Math.ceil(n * density - 0.1)),
    );
    core._ledge_resize(across, down, Number(handheld), density, ...notches);
    return { density, upright: height > width };
}

/** The game in the page, from frame to frame. */
class Session {
    handheld = matchMedia("(pointer: coarse)").matches;
    upright = false;
    /** @type {number | null} The time of the last frame that was played, in ms. */
    last = null;
    savedAt = 0;
    /** Until then, a stored game that could not be resumed is left as it is. */
    hasPlayed = false;

    /** @param {Core} core */
    constructor(core) {
        this.core = core;
        const live = document.querySelector('meta[name="ledge-live"]')?.getAttribute("content");
        /** @type {ControlTable} */
        const table = JSON.parse(core.UTF8ToString(core._ledge_controls()));
        if (this.handheld) core._ledge_use(TOUCH);
        this.progress = new Progress(core, Boolean(live));
        this.painter = new Painter(/** @type {HTMLCanvasElement} */ (element("screen")), core);
        this.hud = new Hud(core);
        /** @type {Menu} */
        this.menu = new Menu(core, table, () => this.interrupt());
        this.devices = new Devices(
            element("stage"),
            table,
            (device) => core._ledge_use(device),
            (name, device) => this.menu.obey(name, device),
        );
        addEventListener("touchstart", () => (this.handheld = true));
        addEventListener("pagehide", () => this.save());

        const resumed = this.progress.resume();
        if (resumed === RESUMED_GAME) this.menu.pause(true, "Welcome back");
        if (resumed === RESUMED_LEVEL && !live) this.menu.pause(true, "The level has changed");
        this.hasPlayed = resumed > RESUMED_LEVEL;
        if (live) followServer(live, (notices) => (this.hud.notices = notices));
        if (document.querySelector('link[rel="manifest"]')) {
            followApp(() => this.menu.paused || !this.hud.data.moved).catch(() => "not installed");
        }
    }

    save() {
        if (this.hasPlayed) this.progress.save();
    }

    interrupt() {
        this.devices.releaseAll();
        this.last = null;
        this.save();
    }

    /** @param {number} now In ms. */
    frame(now) {
        const { core, devices } = this;
        const { density, upright } = measure(core, this.handheld);
        // The buttons are no longer where the fingers are.
        if (upright !== this.upright) devices.releaseAll();
        this.upright = upright;
        devices.poll();
        if (!this.menu.paused) {
            for (let due = core._ledge_advance((now - (this.last ?? now)) / 1000); due > 0; --due) {
                const { buttons, stick, pointers } = devices.take();
                for (const [x, y] of pointers) core._ledge_point(x, y);
                core._ledge_tick(buttons, stick[0], stick[1]);
            }
            this.last = now;
        }
        this.painter.paint(density);
        const data = this.hud.update(density);
        this.menu.update(data);
        this.hasPlayed ||= data.moved;
        // A phone may end a page with no warning.
        if (now - this.savedAt > SAVE_INTERVAL_MS) {
            this.savedAt = now;
            this.save();
        }
    }
}

async function play() {
    const [core, level] = await Promise.all([startCore(), unpack("level")]);
    send(core, level);
    if (!core._ledge_open()) throw new Error(core.UTF8ToString(core._ledge_message()));
    const session = new Session(core);
    element("message").hidden = true;
    for (;;) {
        session.frame(await new Promise(requestAnimationFrame));
        window.ledge ??= interfaceOf(core, session.menu);
    }
}

play().catch(showError);
