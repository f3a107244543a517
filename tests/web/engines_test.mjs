// The page in Firefox and in WebKit. Neither is driven: a script that is added to the page plays it,
// and posts what it finds.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { folder, ledge, onPath, serve, write } from "./browser.mjs";
import { looks, nativeEnd, wayOut, worstDifference } from "./maps.mjs";

/** It runs in a page that frames the two that were exported. */
async function probe(script, differenceOf) {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const open = async (name, style) => {
        const frame = Object.assign(document.createElement("iframe"), { src: name, style });
        document.body.replaceChildren(frame);
        while (!frame.contentWindow.ledge) {
            const message = frame.contentDocument?.getElementById("message")?.textContent;
            if (/cannot/.test(message)) throw new Error(message);
            await nextFrame();
        }
        return frame.contentWindow;
    };
    const islands = await open("islands.html", "width: 640px; height: 360px");
    const { hash } = islands.ledge.run(script);
    islands.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight", key: "ArrowRight" }));
    while (islands.ledge.state().pickups === 0) await nextFrame();

    const look = await open("look.html", "width: 512px; height: 256px");
    return { hash, worst: await differenceOf(["look.png", look.document]) };
}

const native = nativeEnd();
ledge("export", "islands", "-o", "islands.html");
ledge("export", ...looks('tintcolor="#80ff40" opacity="0.6"'), "-o", "look.html");
write("probe.html", `<!doctype html><body><script type="module">
    const found = await (${probe})(${JSON.stringify(wayOut)}, ${worstDifference})
        .catch((error) => ({ error: \`\${error}\` }));
    fetch("/found", { method: "POST", body: JSON.stringify(found) });</script>`);

async function expectAgreement(t, commandFor) {
    let report;
    const found = new Promise((resolve) => (report = resolve));
    const server = await serve((request, response) => {
        if (request.method !== "POST" || request.url !== "/found") return false;
        report(json(request));
        return response.end();
    });
    const [program, ...words] = commandFor(`${server.url}/probe.html`, new URL(server.url).port);
    const env = { ...process.env, HOME: folder, TMPDIR: folder };
    const browser = spawn(program, words, { env, detached: true, stdio: "ignore" });
    const ended = once(browser, "exit").then(() => ({ error: `${program} ended` }));
    t.after(async () => {
        server.close();
        if (browser.exitCode === null) process.kill(-browser.pid);
        await ended;
    });
    const { error, hash, worst } = await Promise.race([found, ended]);
    assert.deepEqual({ error, hash }, { error: undefined, hash: native.hash });
    assert.ok(worst <= 3, `a channel is off by ${worst}`);
}

test("Firefox gives the native hash and picture", { timeout: 300_000 }, (t) =>
    expectAgreement(t, (url, port) => {
        // Whatever Firefox would ask of its makers goes to the test's own server, which refuses it.
        const settings = { type: 1, http: "127.0.0.1", ssl: "127.0.0.1", failover_direct: false };
        const all = { ...settings, http_port: Number(port), ssl_port: Number(port), allow_bypass: false };
        const line = ([key, value]) => `user_pref("network.proxy.${key}", ${JSON.stringify(value)});\n`;
        write("profile/user.js", Object.entries(all).map(line).join(""));
        const profile = path.join(folder, "profile");
        return [onPath("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile, url];
    }));

test("WebKit gives the native hash and picture", { timeout: 300_000 }, (t) =>
    expectAgreement(t, (url) => {
        const program = fs
            .readdirSync("/usr/lib")
            .map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`)
            .find((file) => fs.existsSync(file));
        assert.ok(program, "WebKitGTK's MiniBrowser is not installed");
        return ["xvfb-run", "--auto-servernum", program, url];
    }));
