// The real arcade server, with its own site in a browser, and the desktop program beside it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { BUILD, SITE } from "./browser.js";
import { NATIVE, native } from "./native.js";
import { PHONES } from "./phones.js";
import { Player } from "./player.js";

test("a run finished in a browser is seen, watched and raced on the desktop", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "marquee-server-"));
    const options = ["--port", "0", "--db", join(folder, "arcade.db"), "--site", SITE];
    const server = spawn(`${NATIVE}-server`, options, { stdio: ["ignore", "pipe", "inherit"] });
    /** @type {(() => unknown)[]} */
    const undoings = [
        () => rmSync(folder, { recursive: true }),
        () => server.kill() && once(server, "exit"),
    ];
    t.after(async () => {
        for (const undo of undoings.reverse()) await undo();
    });
    const [line] = await once(createInterface(server.stdout), "line");
    const address = line.replace("listening on ", "");
    const get = (/** @type {string} */ path) => fetch(`${address}/api/v1${path}`);
    /** @type {() => Promise<{name: string, run: number}[]>} */
    const entries = async () => (await (await get("/boards/flap")).json()).entries;

    const player = new Player(await PHONES.Chromium((undo) => undoings.push(undo)));
    await player.open(address);
    await player.go("page=server");
    await player.press(/name/i, "textbox");
    await player.phone.type("Zoë");
    await player.wait();
    await player.press(/^Join$/); // with the page's own address filled in
    await player.reach(/^Player: Zoë/);
    await player.start("flap");
    await player.play();
    await player.until(async () => (await entries()).length, 1);
    await player.go("flap&page=world");
    await player.reach(/^1\. Zoë, .* You$/);

    execFileSync(join(BUILD, "../sanitize/tests/server_visitor"), {
        env: { ...process.env, SERVER: address },
    });
    const runs = [];
    for (const { run } of await entries()) {
        const path = join(folder, `${run}.mqreplay`);
        writeFileSync(path, Buffer.from(await (await get(`/runs/${run}`)).arrayBuffer()));
        runs.push(native("verify", "--fair", path));
    }
    assert.deepEqual(runs.map((run) => run.player).sort(), ["Bo", "Zoë"]);
    assert.equal(runs[0].seed, runs[1].seed);
});
