// Writes a Phaser tilemap, as it is now, as the Tiled map that it could have come from.
/** @import Phaser from "phaser" */
import { LedgeError } from "./values.js";

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
/** By quarter turns, without and with Phaser's flipX. */
const FLIPS = [
    [0, FLIP_X],
    [FLIP_X + FLIP_DIAGONAL, FLIP_X + FLIP_Y + FLIP_DIAGONAL],
    [FLIP_X + FLIP_Y, FLIP_Y],
    [FLIP_Y + FLIP_DIAGONAL, FLIP_DIAGONAL],
];

/**
 * Phaser keeps some as Tiled's list, and makes an object of others.
 * @param {any} properties
 * @returns {object[]}
 */
function propertyList(properties) {
    if (Array.isArray(properties)) return properties;
    /** @type {Record<string, string>} */
    const types = { boolean: "bool", number: "float", string: "string" };
    return Object.entries(properties ?? {}).map(([name, value]) => ({ name, type: types[typeof value] ?? "class", value }));
}

/**
 * @param {Phaser.Types.Tilemaps.TiledObject} object
 * @returns {object}
 */
function objectJson(object) {
    const flips = (object.flippedHorizontal ? FLIP_X : 0) + (object.flippedVertical ? FLIP_Y : 0);
    return { ...object, gid: object.gid && object.gid + flips, properties: propertyList(object.properties) };
}

/**
 * @param {Phaser.Tilemaps.Tileset} set
 * @param {number} shift What is added to each of Phaser's indices to make a gid.
 * @returns {{firstgid: number} & Record<string, unknown>}
 */
function tilesetJson(set, shift) {
    /** @type {Record<string, any>[]} */
    const [data, properties] = [set.tileData ?? {}, set.tileProperties ?? {}];
    const tiles = Object.keys({ ...data, ...properties }).map((id) => ({
        id: Number(id),
        type: data[id]?.type,
        properties: propertyList(properties[id]),
        objectgroup: data[id]?.objectgroup && { type: "objectgroup", objects: data[id].objectgroup.objects?.map(objectJson) },
    }));
    return {
        name: set.name,
        firstgid: set.firstgid + shift,
        tilewidth: set.tileWidth,
        tileheight: set.tileHeight,
        tileoffset: { x: set.tileOffset.x, y: set.tileOffset.y },
        columns: set.columns,
        tilecount: set.total,
        margin: set.tileMargin,
        spacing: set.tileSpacing,
        image: `${set.firstgid}.png`,
        tiles,
    };
}

/**
 * Ledge finds some slopes in their pictures.
 * @param {Phaser.Textures.Texture} texture
 * @returns {Uint8Array}
 */
function pngOf(texture) {
    const source = /** @type {HTMLImageElement} */ (texture.getSourceImage());
    const { width, height } = source;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(source, 0, 0);
    return Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (letter) => letter.charCodeAt(0));
}

/**
 * @param {Phaser.Tilemaps.Tile} tile
 * @returns {"" | "solid" | "one_way"} As Phaser's own `setCollision` calls have marked it.
 */
function markOf({ collideUp, collideDown, collideLeft, collideRight }) {
    if (collideDown || collideLeft || collideRight) return "solid";
    return collideUp ? "one_way" : "";
}

/**
 * A layer for each mark that it has.
 * @param {Phaser.Tilemaps.LayerData} layer
 * @param {number} shift
 * @returns {{name: string, mark: string}[]}
 */
function layersJson(layer, shift) {
    const shown = layer.tilemapLayer;
    if (shown && (shown.scaleX !== 1 || shown.scaleY !== 1)) {
        throw new LedgeError(`layer "${layer.name}" is scaled; zoom the camera instead`);
    }
    const tiles = layer.data.flat().map((tile) => (tile && tile.index >= 0 ? tile : null));
    /** @type {(tile: Phaser.Tilemaps.Tile) => number} */
    const gidOf = (tile) => {
        const turns = Math.round(tile.rotation / (Math.PI / 2)) + (tile.flipY ? 2 : 0);
        return tile.index + shift + FLIPS[turns & 3][Number(tile.flipX !== tile.flipY)];
    };
    return [...new Set(tiles.flatMap((tile) => (tile ? [markOf(tile)] : [])))].map((mark) => ({
        type: "tilelayer",
        name: mark ? `${layer.name} (${mark})` : layer.name,
        mark,
        class: mark === "one_way" ? mark : undefined,
        visible: layer.visible,
        width: layer.width,
        height: layer.height,
        offsetx: (shown ?? layer).x,
        offsety: (shown ?? layer).y,
        properties: propertyList(layer.properties),
        data: tiles.map((tile) => (tile && markOf(tile) === mark ? gidOf(tile) : 0)),
    }));
}

/**
 * @param {Phaser.Tilemaps.Tilemap} map
 * @returns {{files: Record<string, string | Uint8Array>, solid: string[]}} "tilemap.json" and its
 * pictures; and the layers that Phaser has been told are solid.
 */
export function tiledFilesOf(map) {
    // A map from CSV or an array counts its tiles from 0.
    const shift = map.tilesets.some((set) => set.firstgid === 0) ? 1 : 0;
    const layers = map.layers.flatMap((layer) => layersJson(layer, shift));
    const objectLayers = map.objects.map(({ name, visible, properties, objects }) => ({
        type: "objectgroup",
        name,
        visible,
        properties: propertyList(properties),
        objects: objects.map(objectJson),
    }));
    const json = JSON.stringify({
        type: "map",
        orientation: ["orthogonal", "isometric", "staggered", "hexagonal"][Number(map.orientation)] ?? map.orientation,
        width: map.width,
        height: map.height,
        tilewidth: map.tileWidth,
        tileheight: map.tileHeight,
        properties: propertyList(map.properties),
        tilesets: map.tilesets.map((set) => tilesetJson(set, shift)).sort((a, b) => a.firstgid - b.firstgid),
        layers: [...layers, ...objectLayers],
    });
    const pictures = map.tilesets.flatMap(({ firstgid, image }) =>
        image ? [[`${firstgid}.png`, pngOf(image)]] : [],
    );
    const files = { "tilemap.json": json, ...Object.fromEntries(pictures) };
    return { files, solid: layers.filter(({ mark }) => mark === "solid").map(({ name }) => name) };
}
