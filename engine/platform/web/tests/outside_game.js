// The site and the server of a game from `marquee new`. .ci/sdk runs this in that game's folder,
// with its id as $GAME, and a finished run by hand in lost.mqreplay.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { useSite } from "./browser.js";
import { Player } from "./player.js";

const GAME = process.env.GAME ?? assert.fail("$GAME is not set");
const PROGRAM = resolve("build", GAME);
const SITE = resolve("build/web/site");
const open = useSite(SITE);

const run = (/** @type {string[]} */ ...args) => execFileSync(PROGRAM, args, { encoding: "utf8" });

/** Pauses, and has the desktop's program read what that saved. @param {Player} player */
async function pausedState(player) {
    await player.back();
    await player.reaches(/Paused$/);
    const [save] = await player.run(() =>
        Object.entries(localStorage)
            .filter(([key]) => key.endsWith(".mqsave"))
            .map(([, text]) => btoa(text.slice(text.indexOf(":") + 1))),
    );
    writeFileSync("visit.mqsave", Buffer.from(save, "base64"));
    return JSON.parse(run("verify", "visit.mqsave"));
}

test("a finger plays it on a phone, and the desktop verifies the run", async (t) => {
    assert.doesNotMatch(readFileSync(`${SITE}/index.html`, "utf8"), />Marquee<|Five arcade/);
    const { player } = await Player.visit(open, t);
    await player.start(GAME);
    await player.tap(180, 590);
    await player.wait(1.5);
    await player.drag([180, 590], [90, 590]);
    const state = await pausedState(player);
    assert.ok(state.score > 0);
    assert.ok(Math.abs(state.paddle - 144) < 16, `the paddle is at ${state.paddle}`);
});

test("a link from the desktop opens its level", async (t) => {
    const link = run("share", "data/level2.pinfo", "--site", "https://example.org/").trim();
    const { player } = await Player.visit(open, t, { hash: new URL(link).hash });
    await player.reach(/^Pause$/);
    await player.settled();
    await player.tap(180, 590);
    const second = JSON.parse(run("sim", GAME, "--level", "2"));
    assert.deepEqual((await pausedState(player)).bricks, second.bricks);
    const address = await player.run(() => location.hash);
    await player.reload();
    await player.reaches(/Paused$/);
    assert.equal(await player.run(() => location.hash), address);
});

test("the site's editor opens a level", async (t) => {
    const { player } = await Player.visit(open, t, { hash: `#edit&copy=${GAME}/level2.pinfo` });
    await player.reaches(/Copy of level 2/);
});

test("its own server plays a run and ranks it", async (t) => {
    const server = spawn(`${PROGRAM}-server`, ["--port", "0", "--workers", "1"], {
        stdio: ["ignore", "pipe", "inherit"],
    });
    t.after(() => server.kill());
    const [line] = await once(server.stdout, "data");
    const api = `${String(line).match(/http:\S+/)}/api/v1`;
    const joined = await fetch(`${api}/players`, { method: "POST", body: '{"name": "Ada"}' });
    const sent = await fetch(`${api}/runs`, {
        method: "POST",
        headers: { authorization: `Bearer ${(await joined.json()).token}` },
        body: readFileSync("lost.mqreplay"),
    });
    assert.equal(sent.status, 201, await sent.text());
    assert.match(await (await fetch(`${api}/boards/${GAME}`)).text(), /"Ada"/);
});
