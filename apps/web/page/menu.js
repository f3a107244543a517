// Pausing, restarting and the finish.
/* global GAMEPAD, element */
/* exported Menu */

/**
 * A browser makes no click of a tap while another finger is down, so taps are taken here.
 * @param {string} id
 * @param {() => void} action
 */
function onPress(id, action) {
    const button = element(id);
    button.addEventListener("click", action);
    button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    button.addEventListener("touchend", ({ changedTouches }) => {
        const { clientX, clientY } = changedTouches[0];
        if (button.contains(document.elementFromPoint(clientX, clientY))) action();
    });
    // A button that a click had left the focus on would be pressed by the jump key.
    button.addEventListener("mousedown", (event) => {
        event.preventDefault();
        focus();
    });
}

class Menu {
    paused = false;
    /** @type {HudData | null} */
    shown = null;

    /**
     * @param {Core} core
     * @param {ControlTable} table
     * @param {() => void} changed Is called when the game is paused, resumed or restarted.
     */
    constructor(core, table, changed) {
        this.core = core;
        this.table = table;
        this.changed = changed;
        onPress("pause", () => this.pause(!this.paused));
        onPress("resume", () => this.pause(false));
        onPress("restart", () => this.restart(false));
        onPress("over", () => this.restart(true));
        onPress("again", () => this.restart(true));
        onPress("full", () => {
            const change = document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen();
            change.catch(() => (element("full").hidden = true));
        });
        element("full").hidden = !document.fullscreenEnabled;
        element("pause").hidden = false;
        document.addEventListener("visibilitychange", () => document.hidden && this.pause(true));
    }

    /** Whether the last level has been finished. */
    get isOver() {
        return Boolean(this.shown?.result) && this.shown?.next === null;
    }

    /**
     * @param {boolean} paused
     * @param {string} title
     */
    pause(paused, title = "Paused") {
        this.paused = paused && !this.isOver;
        element("paused").textContent = title;
        element("menu").hidden = !this.paused;
        element("finish").hidden = this.paused || !this.shown?.result;
        if (this.paused) element("resume").focus({ preventScroll: true });
        else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        this.changed();
    }

    /** @param {boolean} fromFirstLevel */
    restart(fromFirstLevel) {
        this.core._ledge_restart(Number(fromFirstLevel));
        this.pause(false);
    }

    /**
     * @param {string} name A control's.
     * @param {number} device
     */
    obey(name, device) {
        if (name === "restart" || (name === "pause" && device === GAMEPAD && this.isOver)) {
            this.restart(false);
        } else if (name === "pause" || (name === "jump" && this.paused)) {
            this.pause(!this.paused);
        } else if (name === "overlay") {
            this.core._ledge_switch_overlay();
        }
    }

    /** @param {HudData} data */
    update(data) {
        if (data === this.shown) return;
        this.shown = data;
        element("over").hidden = !data.pastFirstLevel;
        element("finish").hidden = this.paused || !data.result;
        element("pause").hidden = this.isOver;
        element("again").hidden = !this.isOver;
        element("next").hidden = this.isOver;
        /** @type {(name: string) => string} */
        const label = (name) =>
            this.table.bindings.find((one) => one.name === name)?.labels[data.device] ?? "";
        const texts = {
            // A line breaks between its figures, never within one.
            "#result": data.result.replace(/(?<=\S) (?=\S)/g, "\u00a0"),
            "#next": `Next: ${data.next}`,
            "#resume kbd": label("pause"),
            "#restart kbd": label("restart"),
            "#again kbd": label("restart"),
        };
        for (const [selector, text] of Object.entries(texts)) {
            const target = document.querySelector(selector);
            if (target && target.textContent !== text) target.textContent = text;
        }
    }
}
