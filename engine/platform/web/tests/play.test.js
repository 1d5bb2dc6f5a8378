// What a browser and a phone do to a game in play.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, SITE, useSite } from "./browser.js";
import { native } from "./native.js";
import { Player } from "./player.js";

const open = useSite(SITE);

/** @type {(t: import("node:test").TestContext, hash: string) => ReturnType<typeof Player.visit>} */
const openOnPhone = (t, hash) => Player.visit(open, t, { hash });

test("a phone has its own controls at once, and a tap flaps while the other thumb rests", async (t) => {
    const { visit, player } = await Player.visit(open, t, {
        hash: "#flap",
        prepare: (page) =>
            page.addInitScript(() => {
                navigator.vibrate = () => (console.log("vibrate"), true);
            }),
    });
    await player.reach(/^rewind$/i);
    await player.phone.touch("down", 2, 250, 300);
    await player.wait(0.8);
    await player.phone.touch("down", 1, 150, 300);
    await player.wait(0.1);
    assert.ok((await player.pause()).bird.vy < 0);
    await player.phone.touch("up", 1, 150, 300);
    await player.phone.touch("up", 2, 250, 300);

    await player.press(/^resume$/i);
    await player.wait(10);
    await visit.expect("vibrate");
});

test("a pull that the system cancels fires nothing", async (t) => {
    const { visit, player } = await openOnPhone(t, "#cloudvana&seed=1");
    const screen = await visit.page.context().newCDPSession(visit.page);
    await player.press(/^start/i);
    /** @param {"touchCancel" | "touchEnd"} ending */
    const pull = async (ending) => {
        /** @type {[Parameters<typeof pull>[0] | "touchStart" | "touchMove", number][]} */
        const steps = [
            ["touchStart", 380],
            ["touchMove", 470],
            [ending, 0],
        ];
        for (const [type, y] of steps) {
            await screen.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: y ? [{ x: 180, y }] : [],
            });
            await player.wait(0.2);
        }
        return (await player.pause()).files.length;
    };
    assert.equal(await pull("touchCancel"), 0);
    await player.press(/^resume$/i);
    await player.wait(2);
    assert.equal(await pull("touchEnd"), 1);
});

test("a link's run outlasts a reload, and a lost picture pauses it", async (t) => {
    const { visit, player } = await openOnPhone(t, "#Wave&level=3&seed=7");
    await player.play();
    await player.run(() => {
        const gl = document.querySelector("canvas")?.getContext("webgl2");
        gl?.getExtension("WEBGL_lose_context")?.loseContext();
    });
    await player.reaches(/^Wave - Paused$/);
    const before = await player.saved();
    assert.deepEqual([before.level, before.phase], [3, "playing"]);
    assert.match(visit.page.url(), /#wave&.*level=3&seed=7&run=/);
    await player.reload();
    assert.deepEqual(await player.saved(), before);
});

test("a bad link is explained in a player's words", async (t) => {
    const { visit, player } = await openOnPhone(t, "#wave&level=99");
    const links = {
        "wave&level=99": /Wave has levels 1 to \d+/,
        "flap&seed=x": /seed should be a whole number/,
        wvae: /no game of that name/,
        "open=AAAA": /link cannot be opened/,
    };
    for (const [hash, words] of Object.entries(links)) {
        await player.run(
            (address) => void (location.href.endsWith(address) || (location.hash = address)),
            hash,
        );
        const said = () => visit.page.innerText("[aria-live=assertive]");
        await player.until(async () => words.test(await said()));
        assert.doesNotMatch(await said(), /--|marquee /);
        await player.press(/^OK$/);
        await player.settled();
    }
});

test("a level file is kept over a reload", async (t) => {
    const { visit, player } = await openOnPhone(t, "#flap");
    const level = readFileSync(join(BUILD, "../../games/flap/data/level0.pinfo"), "utf8");
    await visit.drop("mine.pinfo", Buffer.from(level.replace(/^name *=.*/m, "name = Mine")));
    await player.until(() =>
        player.run(() => Object.keys(localStorage).some((key) => /mine/i.test(key))),
    );
    await player.run(() => history.replaceState(null, "", "#flap&page=levels"));
    await player.reload();
    await player.reach(/^Mine/i);
    assert.equal(await player.find(/path|folder/i, "any"), undefined);
});

test("a dropped replay is shown, and downloads as the same run", async (t) => {
    const replay = join(BUILD, "visit.mqreplay");
    const { hash } = native("sim", "birds", "--bot", "--ticks", "300", "--record", replay);
    const { visit, player } = await openOnPhone(t, "#flap");
    await visit.drop("run.mqreplay", readFileSync(replay));
    await player.reaches(/^Bird Catcher - Replay$/);
    const [download] = await Promise.all([
        visit.page.waitForEvent("download"),
        player.press(/download/i),
    ]);
    assert.equal(native("verify", await download.path()).hash, hash);
});

test("the music goes on while the page stalls", async (t) => {
    const { visit, player } = await openOnPhone(t, "#page=options");
    await player.phone.touch("down", 1, 1, 1);
    await player.phone.touch("up", 1, 1, 1);
    await player.until(async () => (await visit.heard()).blocks > 100, 0);
    const before = await visit.heard();
    // By the sound's own clock, and for longer than any buffer of the page's would last.
    await player.run(() => {
        const { audioContext } = /** @type {any} */ (window);
        for (const end = audioContext.currentTime + 0.4; audioContext.currentTime < end;);
    });
    await visit.until(async () => (await visit.heard()).blocks > before.blocks + 200);
    assert.equal((await visit.heard()).gaps, before.gaps);
});
