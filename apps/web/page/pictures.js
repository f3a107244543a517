// Copies pictures out of the core's heap, and keeps those that are in use.
/* exported PictureCache, contextOf, sheetSide, showPicture */

/** Phones refuse a larger canvas, so a picture with a longer side is cut into sheets. */
const LONGEST_SIDE = 4096;
const SHEET_SIDE = 1024;
/** How many pixels are kept of sheets that the last frame did not use. */
const MOST_IDLE_PIXELS = 1 << 23;

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("the browser has no memory left for a picture");
    return context;
}

/**
 * @param {number} width A picture's.
 * @param {number} height
 * @returns {number} The side of the squares that it is cut into.
 */
function sheetSide(width, height) {
    return Math.max(width, height) > LONGEST_SIDE ? SHEET_SIDE : LONGEST_SIDE;
}

/**
 * @param {Core} core
 * @param {Picture} picture
 * @param {number[]} part Its x, y, width and height.
 * @returns {ImageData}
 */
function pixelsOf(core, picture, [x, y, width, height]) {
    const image = new ImageData(width, height);
    const { data } = image;
    for (let row = 0; row < height; ++row) {
        const start = picture.address + ((y + row) * picture.width + x) * 4;
        data.set(core.HEAPU8.subarray(start, start + width * 4), row * width * 4);
    }
    picture.tint.forEach((share, channel) => {
        if (share === 255) return;
        for (let i = channel; i < data.length; i += 4) data[i] *= share / 255;
    });
    return image;
}

/**
 * @param {HTMLCanvasElement} canvas Of the picture's size.
 * @param {Core} core
 * @param {Picture} picture
 */
function showPicture(canvas, core, picture) {
    const image = pixelsOf(core, picture, [0, 0, picture.width, picture.height]);
    contextOf(canvas).putImageData(image, 0, 0);
}

/**
 * A bitmap cannot change, so it is quicker to draw from than a canvas.
 * @param {ImageData} image
 * @returns {ImageBitmap}
 */
function bitmapOf(image) {
    let alpha = false;
    for (let i = 3; i < image.data.length && !alpha; i += 4) alpha = image.data[i] !== 255;
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d", { alpha })?.putImageData(image, 0, 0);
    return canvas.transferToImageBitmap();
}

class PictureCache {
    /** @type {Map<string, {bitmap: ImageBitmap, frame: number}>} */
    sheets = new Map();
    frame = 0;
    hasGrown = false;

    /** @param {Core} core */
    constructor(core) {
        this.core = core;
    }

    /**
     * @param {string} name Differs whenever the picture or its tint does.
     * @param {Picture} picture
     * @param {number} x Of the sheet's corner in it.
     * @param {number} y
     * @returns {ImageBitmap}
     */
    sheet(name, picture, x, y) {
        const key = `${name} ${x} ${y}`;
        let sheet = this.sheets.get(key);
        if (!sheet) {
            const side = sheetSide(picture.width, picture.height);
            const size = [Math.min(side, picture.width - x), Math.min(side, picture.height - y)];
            sheet = { bitmap: bitmapOf(pixelsOf(this.core, picture, [x, y, ...size])), frame: 0 };
            this.sheets.set(key, sheet);
            this.hasGrown = true;
        }
        sheet.frame = this.frame;
        return sheet.bitmap;
    }

    /** Drops the sheets that have lain unused longest. Those of this frame stay, however many. */
    endFrame() {
        if (this.hasGrown) {
            const idle = [...this.sheets].filter(([, sheet]) => sheet.frame !== this.frame);
            let pixels = 0;
            for (const [key, { bitmap }] of idle.sort((a, b) => b[1].frame - a[1].frame)) {
                pixels += Math.max(bitmap.width * bitmap.height, 64 * 64);
                if (pixels <= MOST_IDLE_PIXELS) continue;
                bitmap.close();
                this.sheets.delete(key);
            }
        }
        this.hasGrown = false;
        ++this.frame;
    }
}
