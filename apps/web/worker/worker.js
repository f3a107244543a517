// An exported app's service worker. It keeps the app's files, so that it plays with no network.
// Each export that changes a file changes this script too, which is how a browser finds out.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several apps may share an origin, and so its caches. */
const FAMILY = `ledge ${worker.registration.scope} `;
const CACHE = `${FAMILY}{{version}}`;
const FILES = "{{files}}".split(" ").map((name) => new URL(name, worker.location.href).href);

async function install() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES.map((url) => new Request(url, { cache: "reload" })));
    await worker.skipWaiting();
}

async function activate() {
    for (const name of await caches.keys()) {
        if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    }
    await worker.clients.claim();
}

/**
 * @param {string} url
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(url, request) {
    const kept = await caches.match(url, { cacheName: CACHE });
    // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
    return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const url = event.request.url.replace(/[?#].*/, "").replace(/[/]$/, "/index.html");
    if (event.request.method === "GET" && FILES.includes(url)) {
        event.respondWith(answer(url, event.request));
    }
});
