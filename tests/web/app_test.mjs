// `ledge export --app` and `ledge play --phone`, on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import readline from "node:readline";
import { after, before, test } from "node:test";
import { folder, launch, ledge, read, serve, setHidden, started, until, write } from "./browser.mjs";
import { room } from "./maps.mjs";
import { SCREENS, Thumbs, phone } from "./phone.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function phonePage(t) {
    const page = await browser.newPage(phone(...SCREENS[4]));
    page.setDefaultTimeout(120_000);
    t.after(() => page.close());
    return page;
}

test("an app can be installed, plays with no network, and updates", async (t) => {
    const name = `Cave "雪" <b>`;
    write("cave.tmx", room());
    ledge("export", "cave.tmx", "--app", "site/cave", "--name", name);
    let isOffline = false;
    const server = await serve((request) => isOffline && request.socket.destroy());
    t.after(server.close);
    const page = await phonePage(t);
    await page.goto(`${server.url}/site/cave/`);
    await started(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    const manifest = JSON.parse(data);
    assert.deepEqual([errors, manifest.name, manifest.display], [[], name, "fullscreen"]);
    for (const { src, sizes } of manifest.icons) {
        const icon = read(`site/cave/${src}`, null);
        assert.equal(`${icon.readUInt32BE(16)}x${icon.readUInt32BE(20)}`, sizes);
    }

    isOffline = true;
    await session.send("Network.clearBrowserCache");
    await page.goto(`${server.url}/site/cave/?from=home`);
    await started(page);
    await (await Thumbs.on(page)).hold("right");
    await until(page, (now) => now.finished);

    isOffline = false;
    ledge("export", "cave.tmx", "--app", "site/cave", "--name", "Newer");
    await page.reload();
    await page.waitForFunction(() => document.title === "Newer");
    await started(page);
    ledge("export", "cave.tmx", "--app", "site/cave", "--name", "Newest");
    await setHidden(page, true);
    await setHidden(page, false);
    await page.waitForFunction(() => document.title === "Newest");
    assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("an app does not replace another site", () => {
    write("mine/index.html", "my own page");
    assert.throws(() => ledge("export", "classic", "--app", "mine"), /index.html.*another folder/);
    assert.equal(read("mine/index.html"), "my own page");
});

/** What zbar reads in a QR code that is drawn with half blocks. */
function scan(lines) {
    const rows = lines
        .map((line) => [...line.replace(/[^ ▀▄█]/g, "")])
        .flatMap((line) => ["▀█", "▄█"].map((dark) => line.map((c) => Number(dark.includes(c)))));
    const large = (row) => row.flatMap((dot) => [dot, dot, dot, dot]);
    const pixels = large(rows.map((row) => large(row).join(" ")));
    write("qr.pbm", `P1 ${4 * rows[0].length} ${pixels.length}\n${pixels.join("\n")}\n`);
    const words = ["--quiet", "--raw", "--nodbus", "qr.pbm"];
    return execFileSync("zbarimg", words, { cwd: folder, encoding: "utf8" }).trim();
}

test("--phone serves one page at its QR code, and reloads it in place on a save", async (t) => {
    write("live.tmx", room());
    const words = ["play", "live.tmx", "--phone", "--address", "127.0.0.1"];
    const program = spawn(process.env.LEDGE, words, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
    t.after(() => program.kill());
    const said = [];
    for await (const line of readline.createInterface(program.stdout)) {
        said.push(line);
        if (line.includes("Ctrl+C")) break;
    }
    program.stdout.resume();
    const link = said.find((line) => line.startsWith("http://127.0.0.1:"));
    assert.equal(scan(said.filter((line) => line.startsWith("\x1b"))), link);
    assert.match(said.join(), /Only programs on this computer/);
    for (const other of ["/", "/live.tmx", `${link}/`, `${link}0`, "/art/sky.png"]) {
        assert.equal((await fetch(new URL(other, link))).status, 404, other);
    }
    assert.equal((await fetch(link, { method: "POST" })).status, 404);
    const taken = `127.0.0.1:${new URL(link).port}`;
    assert.throws(() => ledge("play", "live.tmx", "--phone", "--address", taken), /port is taken/);

    const page = await phonePage(t);
    await page.goto(link);
    await started(page);
    const thumbs = await Thumbs.on(page);
    await thumbs.hold("right");
    await until(page, (now) => now.pickups === 1);
    await thumbs.tap("#pause");
    await thumbs.hold();
    const { box } = await until(page, (now) => now.paused);

    write("live.tmx", "<map");
    await page.waitForSelector("#errors:has-text('has an error')");
    write("live.tmx", room().replace('x="80"', 'x="16"'));
    await page.waitForFunction(() => window.ledge?.state().pickups === 0);
    assert.deepEqual((await until(page, (now) => now.tick > 5)).box, box);
    program.kill();
    await page.waitForSelector("#errors:has-text('does not answer')");
});
