// The editor in the site, and a level's way to a friend and back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { EDITOR_PROGRAM } from "../page/program.js";
import { BUILD, SITE, until, useSite } from "./browser.js";
import { nativeText } from "./native.js";
import { Player } from "./player.js";

/** @import { Visit } from "./browser.js" */

const TABLET = { width: 1024, height: 600 };
const SECONDS = 5;
const open = useSite(SITE);

/** Runs in the page: a share sheet that keeps the last link. */
function addShareSheet() {
    navigator.share = async (data) => void Object.assign(window, { sharedLink: data?.url });
}

/** @type {(player: Player, name: RegExp, text: string) => Promise<void>} */
async function fillIn(player, name, text) {
    await player.press(name, "textbox");
    await player.run(() => document.execCommand("selectAll"));
    await player.phone.type(text);
    await player.wait();
}

/** @type {(player: Player, kind: RegExp) => Promise<void>} */
async function placeInMiddle(player, kind) {
    await player.press(kind);
    await player.press(/^The field$/);
    await player.press(/^Done$/);
}

/** Waits for the page to go to the other program. @param {Player} player */
async function crossOver(player) {
    await until(async () => {
        await player.wait().catch(() => {}); // as the page goes
        return player.run(() => !("hasPlayer" in window)).catch(() => false);
    });
    await player.arrive();
}

/** @type {(player: Player, name: RegExp) => Promise<void>} */
async function leaveBy(player, name) {
    const { x, y } = await player.reach(name);
    await player.tap(x, y).catch(() => {}); // as the page goes
    await crossOver(player);
}

/**
 * Lets a card that has just come up settle, and leaves it by a button.
 * @type {(player: Player, name: RegExp) => Promise<void>}
 */
async function dismiss(player, name) {
    await player.reach(name);
    await player.wait(1);
    await player.press(name);
    await player.until(async () => !(await player.find(name)));
}

/** Swings at the middle of the sky, where the bird is, and lets the time run out. @param {Player} player */
async function catchTheBird(player) {
    const [x, y] = await player.run(() => [innerWidth >> 1, innerHeight >> 1]);
    for (const below of [0, 30, 0, 30]) await player.tap(x, y + below);
    await player.wait(SECONDS);
}

/** What a friend's camera reads from the screen. @type {(visit: Visit, player: Player) => Promise<string>} */
async function scan(visit, player) {
    await player.wait(0.1, true);
    const path = join(BUILD, "code.png");
    await visit.page.screenshot({ path });
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim();
}

test("a level is made, tested and shared; a friend wins it, and their challenge is raced", async (t) => {
    const { visit, player: author } = await Player.visit(open, t, {
        hash: "#edit",
        viewport: TABLET,
    });
    await author.until(() => author.run(() => "qrcode" in window), 0);
    await author.press(/^Bird Catcher$/);
    await fillIn(author, /^Name$/, "Sitting duck");
    await fillIn(author, /^Seconds$/, `${SECONDS}`);
    await fillIn(author, /^Target$/, "1");
    await fillIn(author, /^Population$/, "0");
    await placeInMiddle(author, /^Dead$/);
    await author.press(/^Play$/);
    await catchTheBird(author);
    await author.reach(/^Won after/, "heading");
    await author.press(/^Back to editing$/);
    await author.press(/^Share$/);
    await author.reach(/^The link is copied$/, "heading");
    const link = await scan(visit, author);
    assert.ok(link.startsWith(new URL("#open=", visit.page.url()).href), link);

    const { visit: phone, player: friend } = await Player.visit(open, t, {
        hash: new URL(link).hash,
        prepare: (page) => page.addInitScript(addShareSheet),
    });
    await friend.reach(/^Sitting duck$/, "paragraph");
    await dismiss(friend, /^Start$/);
    await catchTheBird(friend);
    await friend.reach(/^Your name$/, "textbox");
    await friend.wait(1);
    await fillIn(friend, /^Your name$/, "Kim");
    await phone.page.keyboard.press("Enter");
    await friend.reach(/^You won/, "heading");
    const score = (await friend.reach(/^Score \d+$/, "paragraph")).name.split(" ")[1];
    await friend.wait(1);
    await friend.press(/^Challenge a friend$/);
    const challenge = await friend.until(() => friend.phone.evaluate("window.sharedLink"));

    assert.equal(nativeText("check", challenge), "link: ok");
    await author.phone.goto(challenge);
    await crossOver(author);
    await dismiss(author, /^Start$/);
    await catchTheBird(author);
    await dismiss(author, /^Stay a guest$/);
    await author.reach(new RegExp(`A draw with Kim|Kim's ${score}`), "paragraph");
});

test("a phone edits a copy, loses nothing to a reload, and finds it in the game's list", async (t) => {
    const { visit, player } = await Player.visit(open, t, {
        hash: "#wave&level=2",
        serviceWorkers: "allow",
    });
    const fetches = () => visit.sent.filter(({ path }) => path.includes(EDITOR_PROGRAM)).length;
    await visit.until(() => player.run(() => Boolean(navigator.serviceWorker.controller)));
    await player.play();
    await player.back();
    assert.equal(fetches(), 0);
    await leaveBy(player, /^Edit a copy$/);
    await player.reaches(/^Copy of level 2 /);
    await player.press(/^Keys$/);
    await fillIn(player, /^Name$/, "Pocket run");
    await player.press(/^Add$/);
    await placeInMiddle(player, /^Large$/);
    await player.reload();
    await player.reach(/^The field$/);
    await player.reaches(/^Copy of level 2\* /);
    assert.equal(fetches(), 1);

    await player.press(/^Menu$/);
    await player.press(/^Back to the games$/);
    await player.press(/^Save$/);
    await player.reach(/^File name$/, "textbox");
    await leaveBy(player, /^Save$/);
    await player.go("wave&page=levels");
    await player.reach(/^pocket-run/);
});
