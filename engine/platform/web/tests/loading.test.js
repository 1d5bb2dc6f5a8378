// What the site downloads, and when.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeRelease } from "../site/release.js";
import { BUILD, SITE, useSite } from "./browser.js";
import { GAMES } from "./native.js";
import { Player } from "./player.js";

/** @import { Visit } from "./browser.js" */

const FIRST_PLAY_BYTES = 1e6;
/** What a game plays without: the full pictures, and the fonts that Play stands in for. */
const LATER = /\/packs\/(\w+\/.*\.png|font-(?!play))/;
const COPY = join(BUILD, "site-copy"); // in which another release can be published
cpSync(SITE, COPY, { recursive: true });
const open = useSite(COPY);

/** @param {Visit} visit */
const releaseOf = async (visit) => JSON.parse((await visit.page.textContent("#release")) ?? "");

/** @param {Visit} visit */
const isKept = (visit) =>
    visit.until(() => visit.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));

for (const game of GAMES) {
    test(`${game} plays, with sound, before a megabyte has come`, async (t) => {
        const { visit, player } = await Player.visit(open, t, {
            hash: `#${game}&seed=1`,
            prepare: (page) => page.route(LATER, () => {}), // never answered
        });
        if (await player.find(/^start/i)) await player.press(/^start/i);
        await player.play();
        await player.until(async () => Math.max(...(await visit.heard()).peaks) > 0.01, 0);
        assert.equal((await player.pause()).phase, "playing");

        const bytes = visit.sent.reduce((sum, file) => sum + file.bytes, 0);
        t.diagnostic(`${bytes} bytes`);
        assert.ok(bytes <= FIRST_PLAY_BYTES, JSON.stringify(visit.sent));
    });
}

test("a sky is drawn from its draft until it comes", async (t) => {
    let release = () => {};
    const held = new Promise((resolve) => (release = () => resolve(0)));
    const { visit, player } = await Player.visit(open, t, {
        hash: "#birds&seed=1",
        viewport: { width: 320, height: 240 },
        prepare: (page) => page.route("**/birds/*.png?*", (to) => held.then(() => to.continue())),
    });
    await player.press(/^start/i);
    await player.wait(0.1, true);
    const draft = await visit.page.screenshot();
    const [, , blue] = String(await visit.pixel(160, 100)).split(" ");
    assert.ok(Number(blue) > 60, `its blue is ${blue}`);
    release();
    await visit.until(async () => {
        await player.wait(0, true);
        return !draft.equals(await visit.page.screenshot());
    });
});

test("it has manifests, and a second visit asks only whether there is a new release", async (t) => {
    const { visit, player } = await Player.visit(open, t, {
        hash: "#cloudvana",
        serviceWorkers: "allow",
    });
    const browser = await visit.page.context().newCDPSession(visit.page);
    await isKept(visit);
    const own = await browser.send("Page.getAppManifest");
    assert.deepEqual([own.errors, own.manifest.name], [[], "Cloudvana"]);
    const arcade = JSON.parse(readFileSync(join(SITE, "marquee.webmanifest"), "utf8"));
    assert.match(
        JSON.stringify(arcade.icons),
        /"512x512","type":"image\/png","purpose":"maskable"/,
    );
    assert.deepEqual(
        arcade.shortcuts.map((/** @type {{url: string}} */ { url }) => url),
        GAMES.map((game) => `./#${game}`),
    );

    visit.sent.length = 0;
    await player.reload();
    await player.start("flap");
    assert.deepEqual(
        visit.sent.filter(({ path }) => path !== "/worker.js"),
        [],
    );
});

test("a release that comes in mid-run is taken at the launcher, and the run goes on", async (t) => {
    const { visit, player } = await Player.visit(open, t, {
        hash: "#flap",
        serviceWorkers: "allow",
    });
    await isKept(visit);
    const old = await releaseOf(visit);
    await player.play();
    await visit.page.waitForSelector("#progress[hidden]", { state: "attached" });

    const names = Object.keys(old.files);
    const downloads = new Map(names.map((name) => [name, readFileSync(join(SITE, name))]));
    writeRelease(COPY, downloads, new Map([["news.txt", "A new release"]]));
    assert.equal(await visit.update(), "activated");
    await player.play();
    const before = await player.pause();
    assert.equal((await releaseOf(visit)).id, old.id);

    await player.run(() => history.back());
    await visit.until(async () => {
        await player.wait().catch(() => {}); // as the page goes
        return player.run(() => !("hasPlayer" in window)).catch(() => false);
    });
    await player.arrive();
    assert.notEqual((await releaseOf(visit)).id, old.id);
    await player.press(/^Continue/);
    await player.until(() => player.run(() => location.hash.includes("run=")));
    await player.settled();
    assert.deepEqual(await player.pause(), before);
});
