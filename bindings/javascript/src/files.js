// Where `Level.load` gets its files: the disk in Node, and the network in a browser.

/** @typedef {Uint8Array | string} FileContents */
/** @typedef {(path: string) => Promise<FileContents | null>} FileReader Null if there is none. */

/**
 * @param {string | URL} place
 * @returns {{path: string, read: FileReader}}
 */
export function sourceOf(place) {
    // Node's modules are not imported, so that a bundler for browsers need not find them.
    const node = Reflect.get(globalThis, "process");
    if (node?.getBuiltinModule && !/^https?:/.test(`${place}`)) {
        const { readFile, stat } = node.getBuiltinModule("node:fs/promises");
        const file = place instanceof URL ? node.getBuiltinModule("node:url").fileURLToPath(place) : place;
        /** @type {FileReader} */
        const read = async (path) => ((await stat(path).catch(() => null))?.isFile() ? readFile(path) : null);
        return { path: node.getBuiltinModule("node:path").resolve(file), read };
    }
    const url = new URL(place, globalThis.document?.baseURI ?? globalThis.location?.href);
    return {
        path: decodeURIComponent(url.pathname),
        async read(path) {
            // A map names files by path alone, so it cannot send a request to another host.
            const pathname = path.split("/").map(encodeURIComponent).join("/");
            const answer = await fetch(Object.assign(new URL(url), { pathname }));
            // A development server answers with its front page for whatever it does not have.
            const isPage = answer.headers.get("Content-Type")?.startsWith("text/html");
            return answer.ok && !isPage ? new Uint8Array(await answer.arrayBuffer()) : null;
        },
    };
}
