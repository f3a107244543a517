// Exports pages with the program in $LEDGE, and opens them in the Chromium on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ledge-web-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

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

export function launch() {
    const executablePath = process.env.PATH.split(path.delimiter)
        .flatMap((place) => ["chromium", "chromium-browser"].map((name) => path.join(place, name)))
        .find((file) => fs.existsSync(file));
    assert.ok(executablePath, "there is no chromium on the PATH");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Exports with these arguments, and plays. The page must ask for nothing else, and log no error. */
export async function withPage(browser, words, device, use) {
    ledge("export", ...words, "-o", "page.html");
    const url = pathToFileURL(path.join(folder, "page.html")).href;
    const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...device });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (asked) => /^(data|blob):/.test(asked.url()) || faults.push(asked.url()));
    try {
        await page.goto(url);
        await page.waitForFunction(() => window.ledge || /cannot/.test(document.body.innerText));
        assert.equal(await page.innerText("body"), "");
        await use(page);
        assert.deepEqual(faults, [url]);
    } finally {
        await context.close();
    }
}

export function state(page) {
    return page.evaluate(() => window.ledge.state());
}

/** Waits for a state that passes the test, and gives it. The test runs in the page. */
export async function until(page, test, value) {
    const source = `(state => (${test})(state, ${JSON.stringify(value)}) && state)(ledge.state())`;
    return (await page.waitForFunction(source)).jsonValue();
}
