// The whole site, by touch alone on an upright phone, in each of the three browser engines. After
// the first page, the host is gone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../serve.js";
import { SITE, until } from "./browser.js";
import { GAMES } from "./native.js";
import { PHONES } from "./phones.js";
import { Player } from "./player.js";

/** @type {(player: Player, game: string) => Promise<void>} */
async function playRewindAndReload(player, game) {
    await player.start(game);
    await player.play();
    const played = await player.pause();
    assert.equal(played.phase, "playing");

    await player.press(/^resume$/i);
    const rewind = await player.reach(/^rewind$/i);
    await player.tap(rewind.x, rewind.y, 1);
    // In mid-play, so it is the closing page that has to save.
    await player.reload();
    await player.reaches(/Paused$/);
    const continued = await player.saved();
    assert.equal(continued.run, played.run);
    assert.ok(continued.tick > 0 && continued.tick < played.tick, `at tick ${continued.tick}`);
}

/** @param {Player} player */
async function giveName(player) {
    await player.press(/^Player: Guest$/);
    await player.press(/name/i, "textbox");
    await player.phone.type("Zoë 日本");
    await player.wait();
    await player.press(/^Log in$/);
    await player.reach(/^Player: Zoë 日本$/);
}

/** @param {Player} player */
async function loseAndWatch(player) {
    await player.start("flap");
    await player.play();
    await player.wait(10); // in which the bird falls
    await player.press(/^(pause|menu)$/i);
    await player.press(/^Watch replay$/i);
    await player.reaches(/^ShadowFlap - Replay$/);
    await player.wait(0.1, true);
    await player.back();
    await player.reaches(/^ShadowFlap - Result$/);
}

for (const [browser, start] of Object.entries(PHONES)) {
    test(`in ${browser}`, async (t) => {
        const server = await serve(SITE, 0);
        /** @type {(() => unknown)[]} */
        const undoings = [server.close];
        t.after(async () => {
            for (const undo of undoings.reverse()) await undo();
        });
        const player = new Player(await start((undo) => undoings.push(undo)));
        await player.open(server.address);
        assert.ok(await player.run(() => innerHeight > innerWidth));
        await until(() => player.run(() => Boolean(navigator.serviceWorker.controller)));
        server.close();

        await t.test("a name is given", () => giveName(player));
        await t.test("a run is lost, and its replay watched", () => loseAndWatch(player));
        for (const game of GAMES) {
            await t.test(`${game} is played, rewound and reloaded, offline`, () =>
                playRewindAndReload(player, game),
            );
        }
    });
}
