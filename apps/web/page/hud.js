// The buttons, counters and hints, as elements: their text is then sharp, and can be read aloud.
/* global KEYBOARD, TOUCH, element, showPicture */
/* exported Hud */

class Hud {
    /** @type {Map<string, string>} What each element was last made from. */
    sources = new Map();
    /** @type {WeakMap<HTMLCanvasElement, string>} The picture that each button shows. */
    looks = new WeakMap();
    json = "";
    /** @type {string[]} What has gone wrong outside the game. */
    notices = [];

    /** @param {Core} core */
    constructor(core) {
        this.core = core;
        /** @type {HudData} */
        this.data = JSON.parse(core.UTF8ToString(core._ledge_hud()));
        // As the painter's, these canvases may be wiped while the page is out of sight.
        document.addEventListener("visibilitychange", () => {
            this.sources.clear();
            this.json = "";
        });
    }

    /**
     * @param {number} density The core's pixels to a CSS pixel.
     * @returns {HudData}
     */
    update(density) {
        const json = this.core.UTF8ToString(this.core._ledge_hud());
        if (json !== this.json) {
            this.json = json;
            this.data = JSON.parse(json);
            this.showButtons(density);
            this.showCounters();
            this.showHint();
        }
        const errors = [...this.notices, ...this.data.errors];
        this.fill("errors", errors, () => (errors.length > 0 ? [errors.join("\n")] : []));
        const needsClick = this.data.device === KEYBOARD && !document.hasFocus();
        if (element("click").hidden === needsClick) element("click").hidden = !needsClick;
        return this.data;
    }

    /**
     * @param {string} id
     * @param {unknown} source
     * @param {() => (Node | string)[]} make Is called only if `source` has changed.
     */
    fill(id, source, make) {
        const json = JSON.stringify(source);
        if (this.sources.get(id) === json) return;
        this.sources.set(id, json);
        const children = make();
        element(id).replaceChildren(...children);
        element(id).hidden = children.length === 0;
    }

    /**
     * @param {string} name
     * @param {Picture} picture
     * @returns {HTMLCanvasElement}
     */
    icon(name, picture) {
        const { width, height } = picture;
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        showPicture(canvas, this.core, picture);
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", name);
        return canvas;
    }

    /** @param {number} density */
    showButtons(density) {
        const { buttons } = this.data;
        const places = buttons.map(({ x, y, picture }) => [x, y, picture.width, picture.height]);
        this.fill("buttons", [places, density], () =>
            buttons.map(({ name, picture }, i) => {
                const canvas = this.icon(name, picture);
                const [left, top, width, height] = places[i].map((n) => `${n / density}px`);
                Object.assign(canvas.style, { left, top, width, height, pointerEvents: "none" });
                return canvas;
            }),
        );
        // A press changes one picture, and must not cost a frame by moving any element.
        element("buttons").querySelectorAll("canvas").forEach((canvas, i) => {
            const look = JSON.stringify(buttons[i].picture);
            if (this.looks.get(canvas) === look) return;
            this.looks.set(canvas, look);
            showPicture(canvas, this.core, buttons[i].picture);
        });
    }

    showCounters() {
        const { counters } = this.data;
        this.fill("counters", counters, () =>
            counters.map(({ name, text, picture }) => {
                const row = document.createElement("div");
                row.append(this.icon(name, picture), text);
                return row;
            }),
        );
    }

    showHint() {
        const { hint, buttons, device } = this.data;
        const pictures = hint.map(({ control }) =>
            device === TOUCH ? buttons.find(({ name }) => name === control)?.resting : undefined,
        );
        this.fill("hint", [hint, pictures.map((picture) => picture?.width)], () =>
            hint.map(({ text, control }, i) => {
                const picture = pictures[i];
                if (picture) return this.icon(text, picture);
                if (!control) return text;
                return Object.assign(document.createElement("kbd"), { textContent: text });
            }),
        );
    }
}
