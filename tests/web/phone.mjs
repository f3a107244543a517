// Chromium as a phone, and two thumbs on it.
import zlib from "node:zlib";
import { stopClock } from "./browser.mjs";

/** In CSS pixels, less the browser's own bars: width, height, density and notches. */
export const SCREENS = [
    [667, 331, 2],
    [375, 553, 2],
    [863, 360, 2.625],
    [412, 839, 2.625],
    [390, 664, 3],
    [844, 390, 3, { left: 47, right: 47, bottom: 21 }],
    [390, 844, 3, { top: 47, bottom: 34 }],
    [320, 568, 2],
    [1024, 768, 2],
    [800, 1280, 1.5],
];

export function phone(width, height, deviceScaleFactor, insets = {}) {
    const prepare = async (page) => {
        const session = await page.context().newCDPSession(page);
        await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    };
    return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true, prepare };
}

/** The same, with a clock that only `frames` moves on. */
export function stillPhone(...screen) {
    const device = phone(...screen);
    return { ...device, prepare: (page) => Promise.all([device.prepare(page), stopClock(page)]) };
}

export function boxOf(page, selector) {
    return page.evaluate((one) => document.querySelector(one)?.getBoundingClientRect().toJSON(), selector);
}

export function button(name) {
    return `#buttons [aria-label="${name}"]`;
}

export class Thumbs {
    points = {};

    static async on(page) {
        return Object.assign(new Thumbs(), { page, session: await page.context().newCDPSession(page) });
    }

    /** Puts a thumb down, slides it, or with no place lifts it. Thumbs are numbered from 1. */
    async put(id, place) {
        const was = this.points[id];
        if (place) this.points[id] = { id, ...place };
        else delete this.points[id];
        if (JSON.stringify(was) === JSON.stringify(this.points[id])) return;
        const type = was ? "touchMove" : "touchStart";
        await this.session.send(
            "Input.dispatchTouchEvent",
            place ? { type, touchPoints: Object.values(this.points) } : { type: "touchEnd", touchPoints: [was] },
        );
    }

    /** On the middle of an element, or midway between two. */
    async press(id, ...selectors) {
        if (selectors.length === 0) return this.put(id);
        const boxes = await Promise.all(selectors.map((one) => boxOf(this.page, one)));
        const mean = (of) => boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length;
        const place = { x: mean((box) => box.x + box.width / 2), y: mean((box) => box.y + box.height / 2) };
        // A diagonal is the corner of the cross.
        if (id === 1 && boxes.length === 2) {
            place.x = boxes[0].x + boxes[0].width / 2;
            place.y = boxes[1].y + boxes[1].height / 2;
        }
        return this.put(id, place);
    }

    /** Holds what a line of a script does: directions with the left, and actions with the right. */
    async hold(...names) {
        const among = (all) => all.filter((name) => names.includes(name)).map(button);
        await this.press(1, ...among(["left", "right", "up", "down"]));
        await this.press(2, ...among(["jump", "dash"]));
    }

    async tap(selector) {
        await this.press(3, selector);
        await this.put(3);
    }
}

/** A picture of one colour. */
export function png(width, height, color) {
    const chunk = (type, data) => {
        const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
        bytes.writeUInt32BE(data.length);
        bytes.writeUInt32BE(zlib.crc32(bytes.subarray(4, -4)), bytes.length - 4);
        return bytes;
    };
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
    header.writeUInt32BE(width);
    header.writeUInt32BE(height, 4);
    const row = Buffer.concat([Buffer.alloc(1), Buffer.alloc(4 * width, Buffer.from(color))]);
    const pixels = zlib.deflateSync(Buffer.alloc(row.length * height, row), { level: 1 });
    const start = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
    return Buffer.concat([start, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}
