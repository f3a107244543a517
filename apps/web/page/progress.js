// Keeps the game in the browser's storage, so that it outlasts a reload.
/* global send */
/* exported Progress, RESUMED_GAME, RESUMED_LEVEL */

/** As player::Resumed. */
const [RESUMED_LEVEL, RESUMED_GAME] = [1, 3];

class Progress {
    /** Stored games are found by this: it must not change. */
    key = `ledge ${location.pathname.replace(/index[.]html$/, "")} ${document.title}`;
    /** @type {string | null} What this page last stored, so that an idle one stores nothing. */
    stored = null;

    /**
     * @param {Core} core
     * @param {boolean} isLive The map is being edited: only the place is kept, for this tab.
     */
    constructor(core, isLive) {
        this.core = core;
        this.isLive = isLive;
    }

    /** A browser may refuse storage, or run out of it. The game is then played without. */
    get storage() {
        return this.isLive ? sessionStorage : localStorage;
    }

    /** @returns {number} How much of the stored game holds. */
    resume() {
        try {
            const text = atob(this.storage.getItem(this.key) ?? "");
            send(this.core, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
        } catch {
            return 0;
        }
        return this.core._ledge_resume(Number(this.isLive));
    }

    save() {
        const start = this.core._ledge_progress();
        const bytes = this.core.HEAPU8.subarray(start, start + this.core._ledge_progress_size());
        const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        if (text === this.stored) return;
        this.stored = text;
        try {
            if (text) this.storage.setItem(this.key, text);
            else this.storage.removeItem(this.key);
        } catch {
            // See `storage`.
        }
    }
}
