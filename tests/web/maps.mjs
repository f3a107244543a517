// Small maps for the pages to play.
import fs from "node:fs";
import { folder, write } from "./browser.mjs";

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
