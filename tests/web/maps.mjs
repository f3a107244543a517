// Small maps for the pages to play.
import fs from "node:fs";
import { folder, ledge, write } from "./browser.mjs";

/** A map of 16 px tiles, from rows of gids. `encode` gives the attributes and text of its data. */
export function tmx(rows, { more = "", layer = "", encode = (gids) => ['encoding="csv"', gids] } = {}) {
    const size = `width="${rows[0].length}" height="${rows.length}"`;
    const [attributes, data] = encode(rows.flat());
    return `<map orientation="orthogonal" tilewidth="16" tileheight="16" ${size}
        backgroundcolor="#204060"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
        <image source="${folder}/art/sky.png"/></tileset>
        <layer name="Ground" ${size} ${layer}><data ${attributes}>${data}</data></layer>
        ${more}</map>`;
}

export function floor(columns) {
    return [0, 0, 0, 0, 0, 0, 0, 1].map((gid) => Array(columns).fill(gid));
}

export function objects(xml) {
    return `<objectgroup>${xml}</objectgroup>`;
}

export function portal(x, map) {
    return `<object type="portal" x="${x}" y="80" width="16" height="32">
        <properties><property name="map" value="${map}"/></properties></object>`;
}

export const spawn = '<object name="player" x="40" y="112"><point/></object>';
write("art/sky.png", fs.readFileSync(new URL("../../assets/art/tiles.png", import.meta.url)));
write("flat.tmx", tmx(floor(2000), { more: objects(spawn) }));

/** A room in which running right takes a coin, and then an exit to `next`, if there is one. */
export function room(next) {
    const link = next ? `<properties><property name="map" value="${next}"/></properties>` : "";
    const coin = '<object type="coin" x="80" y="96" width="16" height="16"/>';
    const exit = `<object type="exit" x="400" y="80" width="16" height="32">${link}</object>`;
    return tmx(floor(30), { more: objects(spawn + coin + exit) });
}

const replay = fs.readFileSync(new URL("../apps/islands.replay", import.meta.url), "utf8");
/** The script that finishes `islands`. */
export const wayOut = replay.match(/^\d.*$/gm).join("\n");

/**
 * Writes look.tmx, whose top four rows are tiles flipped every way, and look.png of it. Gives the
 * arguments that export it with a view of just that size.
 */
export function looks(layer) {
    const flips = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * 2 ** 29);
    const row = (y) => floor(16)[0].map((_, x) => 1 + ((x + y) % 5) + flips[(y % 2 ? x + y : 2 * x) % 8]);
    const rows = floor(16).map((gids, y) => (y < 4 ? row(y) : gids));
    write("look.tmx", tmx(rows, { more: objects(spawn), layer }));
    ledge("render", "look.tmx", "-o", "look.png");
    const settings = ["camera.width=256", "camera.height=128", "buttons.show=false"];
    return ["look.tmx", ...settings.flatMap((setting) => ["--set", setting])];
}

/** The most by which a channel of those four rows differs, at a zoom of 2. It runs in a page. */
export async function worstDifference([pngUrl, page = document]) {
    const image = Object.assign(new Image(), { src: pngUrl });
    await image.decode();
    const [ours, native] = [page.querySelector("canvas"), image].map((source) => {
        const context = new OffscreenCanvas(512, 128).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(source, 0, 0, 512, 256);
        return context.getImageData(0, 0, 512, 128).data;
    });
    return ours.reduce((most, n, i) => Math.max(most, Math.abs(n - native[i])), 0);
}

/** The last line of `ledge run --trace` on the way out of `islands`. */
export function nativeEnd() {
    write("script", wayOut);
    const trace = ledge("run", "islands", "--input", "script", "--trace");
    return JSON.parse(trace.trim().split("\n").at(-1));
}
