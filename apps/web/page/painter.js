// Draws the numbers that FrameWriter in page_data.cpp writes, on a 2D canvas. The browser scales
// that to its place.
/* global PictureCache, contextOf, sheetSide */
/* exported Painter */

/** @type {GlobalCompositeOperation[]} In the order of LayerBlend. */
const BLENDS = [
    "source-over", "lighter", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
    "color-burn", "hard-light", "soft-light", "difference", "exclusion",
];

const PLAIN_PICTURE = 0;
const HEADER_NUMBERS = 10;
const QUAD_NUMBERS = 20;

class Painter {
    /** Where the canvas was last put. */
    place = "";
    /** @type {{name: string, picture: Picture, whole: ImageBitmap | null} | null} */
    source = null;
    /** @type {Float64Array} The last quad that chose `source`. */
    sourceQuad = new Float64Array(QUAD_NUMBERS);

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Core} core
     */
    constructor(canvas, core) {
        this.context = contextOf(canvas);
        this.core = core;
        this.cache = new PictureCache(core);
        // A phone may take back the graphics memory of a page that is out of sight.
        const forget = () => this.cache.sheets.clear();
        canvas.addEventListener("contextrestored", forget);
        document.addEventListener("visibilitychange", forget);
    }

    /** @param {number} density The core's pixels to a CSS pixel. */
    paint(density) {
        const start = this.core._ledge_frame() / Float64Array.BYTES_PER_ELEMENT;
        const numbers = this.core.HEAPF64.subarray(start);
        const [, , , , width, height, red, green, blue, count] = numbers;
        this.put(numbers.subarray(0, 6), density);
        const { context } = this;
        context.save();
        context.imageSmoothingEnabled = false;
        context.fillStyle = `rgb(${red} ${green} ${blue})`;
        context.fillRect(0, 0, width, height);
        this.source = null;
        let [alpha, blend] = [255, 0];
        for (let i = 0; i < count; ++i) {
            const at = HEADER_NUMBERS + i * QUAD_NUMBERS;
            const quad = numbers.subarray(at, at + QUAD_NUMBERS);
            if (quad[18] !== alpha) context.globalAlpha = (alpha = quad[18]) / 255;
            if (quad[19] !== blend) context.globalCompositeOperation = BLENDS[(blend = quad[19])];
            this.draw(quad);
        }
        context.restore();
        this.cache.endFrame();
    }

    /**
     * @param {Float64Array} numbers The canvas's box on the screen, and its own size.
     * @param {number} density
     */
    put(numbers, density) {
        const place = `${numbers} ${density}`;
        if (place === this.place) return;
        this.place = place;
        const [left, top, width, height] = [...numbers].map((n) => `${n / density}px`);
        // At any but a whole scale, blocks would come out uneven.
        const imageRendering = numbers[2] % numbers[4] === 0 ? "pixelated" : "auto";
        const { canvas } = this.context;
        Object.assign(canvas, { width: numbers[4], height: numbers[5] });
        Object.assign(canvas.style, { left, top, width, height, imageRendering });
    }

    /** @param {Float64Array} quad */
    draw(quad) {
        const { context } = this;
        const width = quad[7];
        const height = quad[8];
        const isPlaced = quad[9] > 0 && quad[10] === 0 && quad[11] === 0 && quad[12] > 0;
        // Most quads are neither turned nor mirrored, and a transform costs as much as a tile.
        if (!isPlaced) {
            context.setTransform(quad[9], quad[10], quad[11], quad[12], quad[13], quad[14]);
        }
        const x = isPlaced ? quad[13] : 0;
        const y = isPlaced ? quad[14] : 0;
        const shownWidth = isPlaced ? width * quad[9] : width;
        const shownHeight = isPlaced ? height * quad[12] : height;
        if (quad[0] === PLAIN_PICTURE) {
            context.fillStyle = `rgb(${quad[15]} ${quad[16]} ${quad[17]})`;
            context.fillRect(x, y, shownWidth, shownHeight);
        } else {
            const { name, picture, whole } = this.sourceOf(quad);
            const isBackdrop = width * height > 1 << 14 && quad[9] === 1 && quad[12] === 1;
            const isPart = width !== quad[3] || height !== quad[4];
            if (whole && isBackdrop && isPart) {
                // With no graphics processor, this is twice as quick as drawing a part.
                context.save();
                context.beginPath();
                context.rect(x, y, width, height);
                context.clip();
                context.drawImage(whole, x - quad[5], y - quad[6]);
                context.restore();
            } else if (whole) {
                context.drawImage(whole, quad[5], quad[6], width, height, x, y, shownWidth, shownHeight);
            } else {
                this.drawSheets(quad, name, picture);
            }
        }
        if (!isPlaced) context.resetTransform();
    }

    /**
     * @param {Float64Array} quad
     * @returns {NonNullable<Painter["source"]>}
     */
    sourceOf(quad) {
        const last = this.sourceQuad;
        const isSame = quad[0] === last[0] && quad[15] === last[15] && quad[16] === last[16] &&
            quad[17] === last[17];
        if (this.source && isSame) return this.source;
        const tint = [quad[15], quad[16], quad[17]];
        const picture = { address: quad[2], width: quad[3], height: quad[4], tint };
        const name = `${quad[0]} ${quad[1]} ${tint}`;
        const fits = Math.max(quad[3], quad[4]) <= sheetSide(quad[3], quad[4]);
        this.sourceQuad = quad;
        this.source = { name, picture, whole: fits ? this.cache.sheet(name, picture, 0, 0) : null };
        return this.source;
    }

    /**
     * Draws what shows of a quad whose picture is cut into sheets.
     * @param {Float64Array} quad
     * @param {string} name
     * @param {Picture} picture
     */
    drawSheets(quad, name, picture) {
        const { context } = this;
        const [left, top, width, height] = quad.subarray(5, 9);
        const toScreen = new DOMMatrix([...quad.subarray(9, 15)]).translate(-left, -top);
        const toPicture = toScreen.inverse();
        const corners = [0, context.canvas.width].flatMap((x) =>
            [0, context.canvas.height].map((y) => toPicture.transformPoint({ x, y })),
        );
        const side = sheetSide(picture.width, picture.height);
        /** @type {(start: number, length: number, seen: number[]) => number[][]} */
        const runs = (start, length, seen) => {
            const end = Math.min(start + length, Math.ceil(Math.max(...seen)));
            const all = [];
            for (let at = Math.max(start, Math.floor(Math.min(...seen))); at < end; ) {
                const sheet = at - (at % side);
                all.push([sheet, at, Math.min(end, sheet + side) - at]);
                at = sheet + side;
            }
            return all;
        };
        context.setTransform(toScreen);
        for (const [sheetY, y, rows] of runs(top, height, corners.map((corner) => corner.y))) {
            for (const [sheetX, x, columns] of runs(left, width, corners.map((corner) => corner.x))) {
                const sheet = this.cache.sheet(name, picture, sheetX, sheetY);
                context.drawImage(sheet, x - sheetX, y - sheetY, columns, rows, x, y, columns, rows);
            }
        }
        context.resetTransform();
    }
}
