// The site itself, played as a visitor would. What happened is read from the saves that the page
// stores, by the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD, PHONE, useSite } from "./browser.js";

/** @import { Visit } from "./browser.js" */

const SITE = join(BUILD, "site");
const GAMES = join(BUILD, "../../games");
const FIRST_PLAY_BYTES = 2e6;
const games = readdirSync(GAMES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
const open = useSite(SITE);

/** The last line that the native program prints. @param {string[]} args */
function native(...args) {
    const output = execFileSync(join(BUILD, "../release/bin/marquee"), args, { encoding: "utf8" });
    return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}

/**
 * The state in the game's save, if there is one.
 * @param {Visit} visit
 * @param {string} game
 * @returns {Promise<{tick: number, phase: string, hash: string} | undefined>}
 */
async function saved(visit, game) {
    const stored = await visit.page.evaluate(() => Object.entries(localStorage));
    const text = stored.find(([key]) => key.endsWith(`/${game}/run.mqsave`))?.[1];
    if (!text) return undefined;
    const path = join(BUILD, "visit.mqsave");
    writeFileSync(path, text.slice(text.indexOf(":") + 1), "latin1");
    return native("sim", game, "--load", path, "--ticks", "0");
}

/**
 * @param {Visit} visit
 * @param {RegExp} pattern
 */
const titled = (visit, pattern) => visit.until(async () => pattern.test(await visit.page.title()));

/**
 * Does `act` again and again, as a player would, until a run is under way and past `tick`.
 * It ends paused.
 * @param {Visit} visit
 * @param {string} game
 * @param {number} tick
 * @param {() => Promise<void>} act
 */
function playPast(visit, game, tick, act) {
    return visit.until(async () => {
        if (/ - Paused$/.test(await visit.page.title())) await visit.page.keyboard.press("Escape");
        await visit.frames(2);
        await act();
        await visit.frames(10);
        await switchAway(visit);
        const state = await saved(visit, game);
        return state?.phase === "playing" && state.tick > tick;
    });
}

/** Counts what the page asks for, at its compressed size. */
function countBytes() {
    const counter = {
        bytes: 0,
        /** @type {string[]} */
        paths: [],
        prepare: (/** @type {import("playwright-core").Page} */ page) =>
            page.on("request", (request) => {
                const path = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
                counter.paths.push(path);
                counter.bytes += gzipSync(readFileSync(join(SITE, path))).length;
            }),
    };
    return counter;
}

/** Switching away pauses and saves. @param {Visit} visit */
async function switchAway(visit) {
    await visit.page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await visit.frames(2);
}

for (const game of games) {
    test(`${game} opens by its address, plays with sound, and continues after a reload`, async (t) => {
        const counter = countBytes();
        const visit = await open(t, { hash: `#${game}&seed=1`, prepare: counter.prepare });
        const { keyboard, mouse } = visit.page;
        await playPast(visit, game, 20, async () => {
            await mouse.click(160, 120);
            for (const key of ["Space", "ArrowUp", "Enter"]) await keyboard.press(key);
        });
        t.diagnostic(`${counter.bytes} bytes`);
        assert.ok(counter.bytes < FIRST_PLAY_BYTES, `${counter.bytes} bytes to play`);
        for (const other of games.filter((id) => id !== game)) {
            assert.ok(!counter.paths.includes(`/packs/${other}.mqpack`), `${other} was fetched`);
        }
        await keyboard.press("Escape");
        await visit.until(async () => Math.max(...(await visit.heard())) > 0.01);

        // Reloaded in full flight, it saves on the way out.
        await visit.page.evaluate((id) => history.replaceState(null, "", `#${id}`), game);
        await visit.reload();
        const before = await saved(visit, game);
        assert.ok(before);
        await visit.frames(3);
        await keyboard.press("Enter");
        await titled(visit, / - Paused$/);
        assert.equal((await saved(visit, game))?.hash, before.hash);
        await playPast(visit, game, before.tick, async () => {});
    });
}

test("on a phone, a tap on a card starts its game, and taps play it", async (t) => {
    const visit = await open(t, { ...PHONE, deviceScaleFactor: 1 });
    const { width, height } = PHONE.viewport;
    const scale = height / 768;
    /** @type {(x: number, y: number) => Promise<void>} */
    const tap = (x, y) => visit.page.touchscreen.tap(width / 2 + (x - 512) * scale, y * scale);
    await visit.frames(3);
    await tap(180, 250);
    await titled(visit, /^ShadowFlap/);
    await playPast(visit, "flap", 20, () => tap(300, 500));
});

test("a dropped replay is shown, and downloads as the same run", async (t) => {
    const replay = join(BUILD, "visit.mqreplay");
    const { hash } = native("sim", "birds", "--bot", "--ticks", "300", "--record", replay);
    const visit = await open(t, { hash: "#flap", viewport: { width: 512, height: 384 } });
    await visit.drop("run.mqreplay", readFileSync(replay));
    await titled(visit, /^Bird Catcher - Replay$/);
    const downloading = visit.page.waitForEvent("download");
    await visit.frames(2);
    await visit.page.mouse.click(752 / 2, 736 / 2);
    assert.equal(native("verify", await (await downloading).path()).hash, hash);
});
