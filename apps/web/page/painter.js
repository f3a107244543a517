// Draws the numbers that FrameWriter in front_end.cpp writes, on a 2D canvas.
/* exported Painter */

/** @type {GlobalCompositeOperation[]} In the order of LayerBlend. */
const BLENDS = [
    "source-over", "lighter", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
    "color-burn", "hard-light", "soft-light", "difference", "exclusion",
];

const PLAIN_PICTURE = 0;
const HEADER_NUMBERS = 9;
const QUAD_NUMBERS = 20;
/** Phones refuse a larger canvas, so a picture with a longer side is cut into its sources. */
const LONGEST_SIDE = 4096;
/** A fading tint makes new parts on every frame, so past this many pixels they are dropped. */
const MOST_PART_PIXELS = 1 << 24;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} alpha
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas, alpha) {
    const context = canvas.getContext("2d", { alpha });
    if (!context) throw new Error("the browser has no memory left for a picture");
    return context;
}

/**
 * @param {Uint8Array} bytes Starts with a picture's pixels.
 * @param {number} pictureWidth
 * @param {number[]} source Its x, y, width and height.
 * @param {number[]} tint Its red, green and blue.
 * @returns {HTMLCanvasElement}
 */
function cutOut(bytes, pictureWidth, [x, y, width, height], tint) {
    const image = new ImageData(width, height);
    for (let row = 0; row < height; ++row) {
        const start = ((y + row) * pictureWidth + x) * 4;
        image.data.set(bytes.subarray(start, start + width * 4), row * width * 4);
    }
    tint.forEach((share, channel) => {
        if (share === 255) return;
        for (let i = channel; i < image.data.length; i += 4) image.data[i] *= share / 255;
    });
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    contextOf(canvas, true).putImageData(image, 0, 0);
    return canvas;
}

class Painter {
    /** @type {Map<number, {version: number, canvas: HTMLCanvasElement}>} */
    pictures = new Map();
    /** @type {Map<string, HTMLCanvasElement>} Tinted sources, and those of huge pictures. */
    parts = new Map();
    partPixels = 0;
    /** What the level is drawn on when it has to be shrunk. */
    large = document.createElement("canvas");

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Core} core
     */
    constructor(canvas, core) {
        this.context = contextOf(canvas, false);
        this.core = core;
        // A phone may take back the graphics memory of a page that is out of sight.
        const forget = () => {
            this.pictures.clear();
            this.parts.clear();
        };
        canvas.addEventListener("contextrestored", forget);
        document.addEventListener("visibilitychange", forget);
    }

    paint() {
        const start = this.core._ledge_frame() / Float64Array.BYTES_PER_ELEMENT;
        const numbers = this.core.HEAPF64.subarray(start);
        const [x, y, shownWidth, shownHeight, width, height, red, green, blue] = numbers;
        const { context } = this;
        context.fillStyle = "#000";
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);

        const shrunk = shownWidth !== width || shownHeight !== height;
        if (shrunk && (this.large.width !== width || this.large.height !== height)) {
            Object.assign(this.large, { width, height });
        }
        const target = shrunk ? contextOf(this.large, false) : context;
        const [left, top] = shrunk ? [0, 0] : [x, y];
        target.save();
        target.beginPath();
        target.rect(left, top, width, height);
        target.clip();
        target.fillStyle = `rgb(${red} ${green} ${blue})`;
        target.fillRect(left, top, width, height);
        const controls = this.drawList(target, numbers.subarray(HEADER_NUMBERS), left, top);
        target.restore();
        if (shrunk) context.drawImage(this.large, x, y, shownWidth, shownHeight);

        context.save();
        this.drawList(context, controls, 0, 0);
        context.restore();
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Float64Array} numbers A count, and then the quads.
     * @param {number} left
     * @param {number} top
     * @returns {Float64Array} The numbers that follow.
     */
    drawList(context, numbers, left, top) {
        context.imageSmoothingEnabled = false;
        const end = 1 + numbers[0] * QUAD_NUMBERS;
        for (let at = 1; at < end; at += QUAD_NUMBERS) {
            const quad = numbers.subarray(at, at + QUAD_NUMBERS);
            const [id, , , , , , , width, height, a, b, c, d, x, y, red, green, blue, alpha, blend] =
                quad;
            context.setTransform(a, b, c, d, left + x, top + y);
            context.globalAlpha = alpha / 255;
            context.globalCompositeOperation = BLENDS[blend];
            if (id === PLAIN_PICTURE) {
                context.fillStyle = `rgb(${red} ${green} ${blue})`;
                context.fillRect(0, 0, width, height);
            } else {
                const [canvas, sourceX, sourceY] = this.sourceOf(quad);
                context.drawImage(canvas, sourceX, sourceY, width, height, 0, 0, width, height);
            }
        }
        return numbers.subarray(end);
    }

    /**
     * @param {Float64Array} quad
     * @returns {[HTMLCanvasElement, number, number]} A canvas, and where in it the source is.
     */
    sourceOf(quad) {
        const [id, version, address, fullWidth, fullHeight, x, y, width, height] = quad;
        const tint = [quad[15], quad[16], quad[17]];
        /** @type {(source: number[]) => HTMLCanvasElement} */
        const cut = (source) => cutOut(this.core.HEAPU8.subarray(address), fullWidth, source, tint);

        if (Math.min(...tint) === 255 && Math.max(fullWidth, fullHeight) <= LONGEST_SIDE) {
            let picture = this.pictures.get(id);
            if (picture?.version !== version) {
                picture = { version, canvas: cut([0, 0, fullWidth, fullHeight]) };
                this.pictures.set(id, picture);
            }
            return [picture.canvas, x, y];
        }

        const key = [id, version, x, y, width, height, ...tint].join();
        let part = this.parts.get(key);
        if (!part) {
            const cost = Math.max(width * height, 64 * 64);
            this.partPixels += cost;
            if (this.partPixels > MOST_PART_PIXELS) {
                this.parts.clear();
                this.partPixels = cost;
            }
            part = cut([x, y, width, height]);
            this.parts.set(key, part);
        }
        return [part, 0, 0];
    }
}
