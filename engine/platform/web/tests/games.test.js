// The site itself, played as a visitor would. What happened is read from the saves that the page
// stores, by the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD, PHONE, useSite } from "./browser.js";

/** @import { Visit } from "./browser.js" */

const SITE = join(BUILD, "site");
const FIRST_PLAY_BYTES = 2e6;
const list = readFileSync(join(BUILD, "../../games/CMakeLists.txt"), "utf8");
const games = [...list.matchAll(/^marquee_game\((\w+)\)/gm)].map((match) => match[1]);
// In a save, the record that the run's eight-byte id follows.
const ID_RECORD = "\x02id\x08\0\0\0";
// The launcher's and the replay viewer's layout, in units.
const CARD_CORNERS = [
    [32, 136],
    [360, 136],
    [688, 136],
    [196, 452],
    [524, 452],
];
const CARD_PICTURE = [150, 110];
const CONTINUE_BUTTON = [196, 262];
const DOWNLOAD_BUTTON = [752, 736];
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
 * @returns {Promise<{tick: number, phase: string, run: string} | undefined>}
 */
async function saved(visit, game) {
    const stored = await visit.page.evaluate(() => Object.entries(localStorage));
    const text = stored.find(([key]) => key.endsWith(`/${game}/run.mqsave`))?.[1];
    if (!text) return undefined;
    const path = join(BUILD, "visit.mqsave");
    writeFileSync(path, text.slice(text.indexOf(":") + 1), "latin1");
    const run = text.split(ID_RECORD)[1].slice(0, 8);
    return { ...native("sim", game, "--load", path, "--ticks", "0"), run };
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
    // Each try is longer, since a resumed run may first count in.
    let frames = 5;
    return visit.until(async () => {
        if (/ - Paused$/.test(await visit.page.title())) await visit.page.keyboard.press("Escape");
        await visit.frames(2);
        await act();
        await visit.frames((frames *= 2));
        await switchAway(visit);
        const state = await saved(visit, game);
        return state?.phase === "playing" && state.tick > tick ? state : undefined;
    });
}

/**
 * Where a place in the field, in units, is on the page.
 * @type {(visit: Visit, x: number, y: number) => [number, number]}
 */
function inField(visit, x, y) {
    const { width, height } = visit.page.viewportSize() ?? assert.fail();
    const scale = height / 768;
    return [width / 2 + (x - 512) * scale, y * scale];
}

/** @type {(visit: Visit, game: string, place: number[]) => [number, number]} */
function onCard(visit, game, [x, y]) {
    const [left, top] = CARD_CORNERS[games.indexOf(game)];
    return inField(visit, left + x, top + y);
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
        const paused = await saved(visit, game);
        await keyboard.press("Escape");
        await visit.until(async () => Math.max(...(await visit.heard())) > 0.01);

        await visit.page.evaluate(() => history.replaceState(null, "", "/"));
        await visit.reload();
        const left = await saved(visit, game);
        assert.ok(left && left.run === paused?.run);
        await visit.frames(3);
        await mouse.click(...onCard(visit, game, CONTINUE_BUTTON));
        await titled(visit, /^(?!Marquee)/);
        assert.equal((await playPast(visit, game, left.tick, async () => {}))?.run, left.run);
    });
}

test("on a phone, a tap on a card starts its game, and taps play it", async (t) => {
    const visit = await open(t, { ...PHONE, deviceScaleFactor: 1 });
    const { touchscreen } = visit.page;
    await visit.frames(3);
    await touchscreen.tap(...onCard(visit, "flap", CARD_PICTURE));
    await titled(visit, /^ShadowFlap/);
    await playPast(visit, "flap", 20, () => touchscreen.tap(...inField(visit, 300, 500)));
});

test("a dropped replay is shown, and downloads as the same run", async (t) => {
    const replay = join(BUILD, "visit.mqreplay");
    const { hash } = native("sim", "birds", "--bot", "--ticks", "300", "--record", replay);
    const visit = await open(t, { hash: "#flap" });
    await visit.drop("run.mqreplay", readFileSync(replay));
    await titled(visit, /^Bird Catcher - Replay$/);
    const downloading = visit.page.waitForEvent("download");
    await visit.frames(2);
    await visit.page.mouse.click(...inField(visit, DOWNLOAD_BUTTON[0], DOWNLOAD_BUTTON[1]));
    assert.equal(native("verify", await (await downloading).path()).hash, hash);
});
