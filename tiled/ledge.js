// Ledge for Tiled 1.8 and later: play the open map, from its spawn or the cursor, and check it.
// It runs the program `ledge` on the PATH, or the one that the variable LEDGE_PROGRAM names.
//
// Tiled's engine knows ECMAScript 2016, and runs all extensions in one global scope.

/**
 * What `ledge check --json` prints.
 * @typedef {{x?: number | null, y?: number | null}} Place
 * @typedef {object} Report
 * @property {string} verdict
 * @property {number | null} ticks
 * @property {boolean} complete
 * @property {(Place & {severity: string, message: string})[]} problems
 * @property {(Place & {role: string})[]} unreached
 * @property {Place[]} traps
 * @property {boolean} proved
 * @property {(Place & {message: string, map: {file: string, level: string} | null}) | null} dead_end
 * @property {{set: string, message: string}[]} remedies
 */

(function () {
    "use strict";

    const title = "Ledge";
    const leftButton = 1;
    // Tiled stands still while it waits for a program.
    const exploreSeconds = 20;
    const longestWaitMs = 120000;
    const startUpMs = 500;

    /**
     * The game that is running. Tiled ends a process that no script refers to.
     * @type {Process | null}
     */
    let game = null;

    /**
     * Where the mouse is on the map. Tiled tells only the tool that is in use.
     * @type {point | null}
     */
    let cursor = null;

    /** A script cannot clear the Issues view, so each line says which run of `ledge` it is from. */
    let runs = 0;

    /**
     * Saves what is open, since `ledge` reads from disk.
     * @returns {TileMap | null} The active map, or null once the user has been told why not.
     */
    function savedMap() {
        const map = /** @type {TileMap | null} */ (tiled.activeAsset);
        if (!map || !map.isTileMap) {
            tiled.alert("Open a map first.", title);
            return null;
        }
        tiled.trigger(map.fileName ? "SaveAll" : "Save");
        if (map.fileName && !map.modified) return map;
        tiled.alert("The map has to be saved first.", title);
        return null;
    }

    /**
     * Names the map to `ledge`, with its world and the open project. Tiled tells a script of the
     * project from 1.10, and of worlds from 1.11.
     * @param {TileMap} map
     * @returns {string[]}
     */
    function whereIs(map) {
        const world = (tiled.worlds || []).find((loaded) => loaded.containsMap(map.fileName));
        const place = world ? [world.fileName, "--level", map.fileName] : [map.fileName];
        return tiled.projectFilePath ? place.concat("--project", tiled.projectFilePath) : place;
    }

    /**
     * @param {string[]} args
     * @returns {Process | null} Null once the user has been told why not.
     */
    function start(args) {
        const child = new Process();
        const program = child.getEnv("LEDGE_PROGRAM") || "ledge";
        runs += 1;
        child.codec = "UTF-8";
        if (child.start(program, args)) return child;
        child.close();
        tiled.alert(
            `Cannot run "${program}". Put ledge on the PATH, or set LEDGE_PROGRAM to its full ` +
                "path, then start Tiled again.",
            title,
        );
        return null;
    }

    /** @param {Process} child */
    function stop(child) {
        child.kill();
        child.waitForFinished(startUpMs);
        child.close();
    }

    /**
     * Adds a line to the Issues view. A double click on it goes to the place.
     * @param {TileMap} map
     * @param {string} severity
     * @param {string} text
     * @param {Place} place
     */
    function list(map, severity, text, place) {
        const { fileName } = map;
        const { x, y } = place;
        const placed = typeof x === "number" && typeof y === "number";
        const show = () => {
            const opened = /** @type {TileMap | null} */ (tiled.open(fileName));
            if (!opened || !placed) return;
            const column = Math.floor(x / opened.tileWidth);
            const row = Math.floor(y / opened.tileHeight);
            opened.selectedArea.set(Qt.rect(column, row, 1, 1));
            tiled.mapEditor.currentMapView.centerOn(x, y);
        };
        const where = placed ? ` at ${Math.round(x)}, ${Math.round(y)}` : "";
        const line = `[${runs}] ${FileInfo.fileName(fileName)}${where}: ${text}`;
        if (severity === "error") tiled.error(line, show);
        else tiled.warn(line, show);
    }

    /**
     * Lists what a program that failed had to say.
     * @param {TileMap} map
     * @param {Process} child
     */
    function fail(map, child) {
        const text = child.readStdErr().trim() || `ledge stopped with status ${child.exitCode}`;
        child.close();
        list(map, "error", text, {});
        // A first line of our own keeps Qt from taking the map's names for HTML.
        tiled.alert(`Ledge cannot use this map.\n${text}`, title);
    }

    /** @param {point | null} feet Where to start, if not at the spawn. */
    function play(feet) {
        const map = savedMap();
        if (!map) return;
        if (game) stop(game);
        const spawn = feet ? ["--set", `spawn=${Math.round(feet.x)},${Math.round(feet.y)}`] : [];
        game = start(["play", ...whereIs(map), ...spawn]);
        if (game && game.waitForFinished(startUpMs) && game.exitCode !== 0) {
            const failed = game;
            game = null;
            fail(map, failed);
        }
    }

    /**
     * @param {Report} report
     * @returns {string}
     */
    function verdictOf(report) {
        switch (report.verdict) {
            case "beatable":
                return `The level can be finished: a run of ${report.ticks} ticks gets there.`;
            case "no_route":
                return report.proved
                    ? "There is no route to the exit, whatever is pressed."
                    : "The search found no route to the exit.";
            case "no_exit":
                return "The level has no exit.";
            default:
                return "The search ran out before it found a route to the exit.";
        }
    }

    /**
     * Lists why the level cannot be finished, at the place where that is if it is in this map.
     * @param {TileMap} map
     * @param {Report} report
     * @returns {string} The same, for the box with the verdict.
     */
    function listDeadEnd(map, report) {
        const end = report.dead_end;
        const elsewhere = end && end.map ? `In ${end.map.level || end.map.file}, ` : "Here ";
        const why = end ? ` ${elsewhere}it gets no further: ${end.message}.` : "";
        list(map, "error", verdictOf(report) + why, end && !end.map ? end : {});
        return end ? `It gets no further than ${end.x}, ${end.y}: ${end.message}.` : "";
    }

    /** @param {boolean} explore */
    function check(explore) {
        const map = savedMap();
        if (!map) return;
        const options = explore ? ["--explore", "--seconds", String(exploreSeconds)] : [];
        const child = start(["check", ...whereIs(map), "--json", ...options]);
        if (!child) return;
        if (!child.waitForFinished(longestWaitMs)) {
            stop(child);
            tiled.alert("The check takes too long here. Run `ledge check` in a terminal.", title);
            return;
        }
        const output = child.readStdOut();
        if (child.exitCode > 1 || !output.startsWith("{")) {
            fail(map, child);
            return;
        }
        child.close();

        const report = /** @type {Report} */ (JSON.parse(output));
        const { problems, unreached, traps } = report;
        const beaten = report.verdict !== "no_route" && report.verdict !== "undecided";
        const why = beaten ? "" : listDeadEnd(map, report);
        for (const problem of problems) list(map, problem.severity, problem.message, problem);
        for (const thing of unreached) list(map, "warning", `unreached ${thing.role}`, thing);
        for (const trap of traps) list(map, "warning", "there is no way out of here", trap);

        const count = problems.length + unreached.length + traps.length + (beaten ? 0 : 1);
        const listed = `Problems: ${count}. They are marked [${runs}] in the Issues view.`;
        const remedies = report.remedies.map((one) => `It can be finished ${one.message}: ${one.set}`);
        const lines = [verdictOf(report), why, ...remedies].filter((line) => line !== "");
        lines.push(count > 0 ? listed : "No problems.");
        if (explore && !report.complete) lines.push("There was no time to explore all of it.");
        tiled.alert(lines.join("\n"), title);
    }

    tiled.registerTool("LedgePlayFromHere", {
        name: "Play from Here",
        updateStatusInfo() {
            this.statusInfo = "Click to play from here";
        },
        mouseMoved(x, y) {
            cursor = Qt.point(x, y);
        },
        mousePressed(button, x, y) {
            if (button === leftButton) play(Qt.point(x, y));
        },
        mouseLeft() {
            cursor = null;
        },
        deactivated() {
            cursor = null;
        },
    });

    const actions = [
        { id: "LedgePlay", text: "Play in Ledge", key: "F5", run: () => play(cursor) },
        { id: "LedgeCheck", text: "Check with Ledge", key: "F6", run: () => check(false) },
        { id: "LedgeExplore", text: "Explore with Ledge", key: "Shift+F6", run: () => check(true) },
    ];
    for (const { id, text, key, run } of actions) {
        const action = tiled.registerAction(id, run);
        action.text = text;
        action.shortcut = key;
    }
    tiled.extendMenu("Map", [{ separator: true }, ...actions.map(({ id }) => ({ action: id }))]);
})();
