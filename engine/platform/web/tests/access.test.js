// The menus as a screen reader or voice control has them: by role and name, with no finger or key.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SITE, useSite } from "./browser.js";
import { GAMES } from "./native.js";
import { Player } from "./player.js";

/** @import { Visit } from "./browser.js" */

const open = useSite(SITE);
const PAGES = [
    "options",
    "profiles",
    "help",
    "scores",
    "replays",
    "levels",
    "bindings",
    "game",
    "achievements",
    "today",
    "transfer",
];

/** @type {(visit: Visit, player: Player, name: RegExp, role?: "button" | "switch") => Promise<void>} */
async function activate(visit, player, name, role = "button") {
    await player.until(() => player.find(name, role));
    await visit.page.getByRole(role, { name }).first().dispatchEvent("click");
    await player.wait();
}

/** @param {Player} player */
async function audit(player) {
    const { violations } = await player.phone.evaluate("axe.run({resultTypes: ['violations']})");
    assert.deepEqual(violations, [], await player.title());
}

test("the menus are worked by role and name alone, and a result is announced", async (t) => {
    const { visit, player } = await Player.visit(open, t, {
        prepare: (page) =>
            page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", {})),
    });
    const { page } = visit;
    await activate(visit, player, /^Options$/);
    assert.equal(await player.find(/full ?screen|vsync/i, "any"), undefined);
    await activate(visit, player, /^Reduced motion$/, "switch");
    assert.ok(await page.getByRole("switch", { name: "Reduced motion" }).isChecked());
    const music = page.getByRole("slider", { name: "Music" });
    const loudness = async () => Number(await music.getAttribute("aria-valuenow"));
    const before = await loudness();
    await music.dispatchEvent("keydown", { key: "ArrowLeft", code: "ArrowLeft" });
    await player.wait();
    assert.ok((await loudness()) < before);
    await activate(visit, player, /^(Back|Close)$/);

    await activate(visit, player, /^Player: Guest$/);
    const name = page.getByRole("textbox");
    await name.fill("Ann");
    await name.press("Control+a");
    await name.pressSequentially("Bob");
    await player.wait();
    await activate(visit, player, /^Log in$/);
    await player.reach(/^Player: Bob$/);

    await activate(visit, player, /^(Play )?ShadowFlap/);
    await player.reach(/^pause$/i);
    await player.play();
    await player.wait(10);
    await activate(visit, player, /^(pause|menu)$/i);
    assert.match(await page.locator("[aria-live]").allInnerTexts().then(String), /game over/i);
});

test("axe-core finds nothing on any page", async (t) => {
    const { player } = await Player.visit(open, t, {
        prepare: (page) => page.addInitScript(axe.source),
    });
    await audit(player);
    for (const page of PAGES) {
        await player.go(`flap&page=${page}`);
        await audit(player);
    }
    for (const game of GAMES) {
        await player.go(game);
        await audit(player);
        await player.go(`${game}&seed=1`);
        await player.back();
        await player.reaches(/Paused$/);
        await audit(player);
    }
});
