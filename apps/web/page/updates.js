// Brings in a newer page: an app's from its service worker, and that of `ledge play --phone`.
/* exported followApp, followServer */

/** @param {() => boolean} isIdle Whether a reload would interrupt nothing. */
async function followApp(isIdle) {
    // There is none over plain HTTP, or in a sandboxed frame. The page then plays as any other.
    const registration = await navigator.serviceWorker.register("worker.js");
    let isStale = false;
    let hadWorker = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
        isStale ||= hadWorker;
        hadWorker = true;
        if (isStale && isIdle()) location.reload();
    });
    // An installed app is seldom started anew, and mostly comes back from the background.
    const check = () => registration.update().catch(() => "offline");
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) return;
        if (isStale) location.reload();
        else check();
    });
    if (hadWorker) check();
}

/**
 * @param {string} version This page's.
 * @param {(notices: string[]) => void} say
 */
async function followServer(version, say) {
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, 400));
        if (document.hidden) continue;
        const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(
            () => null,
        );
        if (!answer?.ok) {
            say(["The computer does not answer, so edits will not show."]);
        } else if (answer.headers.get("Ledge-Version") !== version) {
            return location.reload();
        } else {
            const isBroken = answer.headers.has("Ledge-Broken");
            say(isBroken ? ["The map that was saved has an error: see the computer."] : []);
        }
    }
}
