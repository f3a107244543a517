// Conversions that the generated calls and the classes share.

export class LedgeError extends Error {
    /**
     * @param {string} message
     * @param {import("./generated/calls.js").Status} code
     */
    constructor(message, code = "bad_argument") {
        super(message);
        this.name = "LedgeError";
        this.code = code;
    }
}

/** @type {(data: DataView, at: number) => number} It is exact up to 2^53. */
export const getInt64 = (data, at) => data.getUint32(at, true) + 2 ** 32 * data.getInt32(at + 4, true);

/** @type {(data: DataView, at: number, value: number) => void} */
export const setInt64 = (data, at, value) => data.setBigInt64(at, BigInt(value), true);

/**
 * @template Item
 * @param {number} length
 * @param {(index: number) => Item} itemAt
 * @returns {Item[]}
 */
export function listOf(length, itemAt) {
    const items = [];
    for (let i = 0; i < length; ++i) items.push(itemAt(i));
    return items;
}

/**
 * @param {readonly string[]} names
 * @param {string} name
 * @returns {number}
 */
export function numberOf(names, name) {
    const number = names.indexOf(name);
    if (number < 0) throw new LedgeError(`"${name}" is not one of ${names.join(", ")}`);
    return number;
}

/**
 * @template {object} Options
 * @param {Options} defaults
 * @param {Partial<Options>} given
 * @returns {Options}
 */
export function over(defaults, given) {
    for (const name in given) {
        if (name in defaults) continue;
        throw new LedgeError(`there is no option "${name}"; there are ${Object.keys(defaults).join(", ")}`);
    }
    return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
