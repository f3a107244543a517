// Exports pages with the program in $LEDGE, and opens them in the Chromium on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ledge-web-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, maxRetries: 10 }));

export function write(name, content) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
}

export function read(name, encoding = "utf8") {
    return fs.readFileSync(path.join(folder, name), encoding);
}

export function ledge(...words) {
    const options = { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
    return execFileSync(process.env.LEDGE, words, options);
}

export function onPath(...names) {
    const file = process.env.PATH.split(path.delimiter)
        .flatMap((place) => names.map((name) => path.join(place, name)))
        .find((one) => fs.existsSync(one));
    assert.ok(file, `there is no ${names[0]} on the PATH`);
    return file;
}

export function launch() {
    const executablePath = onPath("chromium", "chromium-browser");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Waits until the level shows, in a page or a frame. */
export async function started(page) {
    // Not on animation frames, which a test may have taken over.
    const isSettled = () => window.ledge || /cannot/.test(document.body?.innerText);
    await page.waitForFunction(isSettled, null, { polling: 20 });
    assert.ok(await page.isHidden("#message"), await page.textContent("#message"));
}

/**
 * Exports with these arguments, and plays. The page must ask for nothing else, and log no error.
 * `device` has the options of a context, and may have `prepare`, which is given the empty page.
 */
export async function withPage(browser, words, { prepare, ...device }, use) {
    ledge("export", ...words, "-o", "page.html");
    const url = pathToFileURL(path.join(folder, "page.html")).href;
    const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...device });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (asked) => {
        if (!/^(data|blob):/.test(asked.url()) && asked.url() !== url) faults.push(asked.url());
    });
    try {
        await prepare?.(page);
        await page.goto(url);
        await started(page);
        await use(page);
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

/** Serves the folder on loopback. `handle` may answer a request itself, and then returns true. */
export async function serve(handle) {
    const types = { ".js": "text/javascript", ".html": "text/html", ".png": "image/png" };
    const server = http.createServer((request, response) => {
        if (handle?.(request, response)) return;
        const { pathname } = new URL(request.url, "http://127.0.0.1");
        const file = path.join(folder, decodeURIComponent(pathname).replace(/[/]$/, "/index.html"));
        if (!fs.existsSync(file)) return response.writeHead(404).end();
        const type = types[path.extname(file)] ?? "application/json";
        response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" });
        response.end(fs.readFileSync(file));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const close = () => server.close().closeAllConnections();
    return { url: `http://127.0.0.1:${server.address().port}`, close };
}

export function state(page) {
    return page.evaluate(() => window.ledge.state());
}

/** Waits for a state that passes the test, and gives it. The test runs in the page. */
export async function until(page, test, value) {
    const source = `(state => (${test})(state, ${JSON.stringify(value)}) && state)(ledge.state())`;
    return (await page.waitForFunction(source)).jsonValue();
}

/** Gives the page a clock that only `frames` moves on. It is for a device's `prepare`. */
export function stopClock(page) {
    return page.addInitScript(() => {
        let now = 0;
        let waiting = null;
        window.showFrame = async (milliseconds) => {
            const show = waiting;
            waiting = null;
            show((now += milliseconds));
            await null; // The page draws once its promise is settled.
        };
        window.requestAnimationFrame = (show) => {
            if (window.ledge) waiting = show;
            else setTimeout(show, 0, 0);
        };
    });
}

/** Lets this many ticks' time pass on that clock, and gives the state. */
export function frames(page, ticks) {
    return page.evaluate(async (count) => {
        await window.showFrame(0);
        for (let left = count; left > 0; left -= 12) {
            await window.showFrame((Math.min(left, 12) * 1000) / 60);
        }
        return window.ledge.state();
    }, ticks);
}

/** Chromium keeps a test's page visible, so this tells the page otherwise. */
export function setHidden(page, hidden) {
    return page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
}
