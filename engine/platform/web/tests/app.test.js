// The page as an app on a phone, seen through the probe.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useSite, Visit } from "./browser.js";
import { publishProbe } from "./probe.js";

const open = useSite(publishProbe());

/** @type {(visit: Visit, hash: string) => Promise<unknown>} */
const reaches = (visit, hash) =>
    visit.until(() =>
        visit.page.evaluate(
            (end) => location.hash === end && history.state.isGuard === !!end,
            hash,
        ),
    );

/** @type {(visit: Visit, pattern: RegExp) => string[]} */
const linesOf = (visit, pattern) => visit.lines.filter((line) => pattern.test(line));

test("the address follows the screen, and Back leaves the screen before the site", async (t) => {
    const visit = await open(t);
    const { page } = visit;
    const entries = await page.evaluate(() => history.length);
    for (const leave of [() => page.goBack(), () => page.keyboard.press("F10")]) {
        await page.keyboard.press("F10");
        await reaches(visit, "#menu");
        await leave();
        await reaches(visit, "");
    }
    assert.deepEqual(linesOf(visit, /^(back|address)/), ["back"]);
    assert.equal(await page.evaluate(() => history.length), entries + 1);

    await page.evaluate(() => (location.hash = "#open=a%20b&c"));
    await visit.expect("address open=a%20b&c");
    await reaches(visit, "#menu");
    await visit.reload();
    await visit.expect("address menu");
    await page.goBack();
    await visit.expect("back");
    await reaches(visit, "");
});

test("widgets have a role, a name and a state, and each press comes once", async (t) => {
    const visit = await open(t, { ...PHONE, hash: "#menu" });
    const { page } = visit;
    await page.getByRole("heading", { name: "<b>Menu</b>" }).waitFor();
    await page.getByRole("switch", { name: "Sound", checked: true }).waitFor();
    const buy = page.getByRole("button", { name: "Buy" });
    assert.deepEqual(await buy.boundingBox(), { x: 0, y: 20, width: 50, height: 20 });
    await buy.tap();
    await buy.dispatchEvent("click");
    const music = page.getByRole("slider", { name: "Music" });
    assert.equal(await music.getAttribute("aria-valuetext"), "70%");
    await music.dispatchEvent("keydown", { key: "ArrowRight", code: "ArrowRight" });
    await music.focus();
    await visit.expect("widget_focus 4");
    assert.deepEqual(linesOf(visit, /^(widget|pointer_down|key)/), [
        "pointer_down 50,60 finger=1 left",
        "widget_press 2 0 ''",
        "widget_step 4 1 ''",
        "widget_focus 4 0 ''",
    ]);
});

test("a text box is a real input: selected, replaced, composed and cut to its limit", async (t) => {
    const visit = await open(t, { ...PHONE, hash: "#menu" });
    const { keyboard } = visit.page;
    const name = visit.page.getByRole("textbox", { name: "Name" });
    await name.tap();
    await keyboard.type("Ann");
    await keyboard.press("Control+a");
    await keyboard.type("Bob");
    await visit.expect("widget_text 5 0 'Bob'");
    const method = await visit.page.context().newCDPSession(visit.page);
    await method.send("Input.imeSetComposition", {
        text: "にほんご",
        selectionStart: 4,
        selectionEnd: 4,
    });
    await visit.expect("'Bobにほんご'");
    await keyboard.insertText("𠮷本語");
    await keyboard.press("Enter");
    await visit.expect("widget_press 5");
    assert.equal(linesOf(visit, /^widget_text/).at(-1), "widget_text 5 0 'Bob𠮷本'");
    assert.equal(await name.inputValue(), "Bob𠮷本");
    await keyboard.press("Escape");
    await visit.expect("key_down escape");
    assert.equal(linesOf(visit, /^(key_down|pointer_down|text)/).length, 1);
});

/** Runs in the page: prints what it asks of the phone. */
function watchPhone() {
    const note = (/** @type {string} */ what) => async (/** @type {unknown} */ detail) => {
        console.log(what, JSON.stringify(detail) ?? "");
        return { release: note("asleep") };
    };
    Object.assign(navigator, { vibrate: note("vibrate"), share: note("share") });
    Object.assign(navigator.wakeLock, { request: note("awake") });
    Object.assign(navigator.storage, { persist: note("persist") });
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
}

test("it knows the phone's shape and settings, and uses what the phone has", async (t) => {
    const visit = await open(t, {
        ...PHONE,
        reducedMotion: "reduce",
        prepare: (page) => page.addInitScript(watchPhone),
    });
    const { page } = visit;
    const phone = await page.context().newCDPSession(page);
    await phone.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40, bottom: 21 } });
    await page.touchscreen.tap(200, 100);
    await page.keyboard.press("F12");
    await visit.expect(`share {"text":"Beat this","url":"${page.url()}"}`);
    await visit.expect("block wide=1 inside=255 beside=0");
    assert.deepEqual(linesOf(visit, /^(device|vibrate)/).sort(), [
        `device density=2 unsafe=80,0,0,42 no_fullscreen reduced_motion touch_first site=${page.url()}`,
        "vibrate 50",
    ]);
    assert.equal(await page.textContent("[aria-live=polite]"), "Well done");

    await page.keyboard.press("F2");
    await visit.expect('awake "screen"');
    await page.keyboard.press("F2");
    await visit.until(() => linesOf(visit, /^(asleep|persist)/).length === 2);
});

/** @param {Visit} visit */
const releaseOf = (visit) => visit.page.textContent("#release").catch(() => undefined);

/** @type {(visit: Visit, old: unknown) => Promise<unknown>} */
const isRenewed = (visit, old) =>
    visit.until(async () => ![old, undefined].includes(await releaseOf(visit)));

test("a pack that changes under an open tab brings the new release, but not in play", async (t) => {
    t.after(() => publishProbe());
    const visit = await open(t);
    const old = await releaseOf(visit);
    await visit.page.keyboard.press("F2");
    publishProbe("other"); // of the same size
    await visit.drop("needs every pack", Buffer.from("1"));
    await visit.expect("is not of this release");
    await visit.expect("is not of this release");
    assert.equal(await releaseOf(visit), old);
    await visit.page.keyboard.press("F2");
    await isRenewed(visit, old);
    await visit.running();
    await visit.drop("needs every pack", Buffer.from("1"));
    await visit.expect("drop dropped/needs every pack");
});

test("half of a release is never taken, and a busy tab keeps the files of its own", async (t) => {
    t.after(() => publishProbe());
    const visit = await open(t, { hash: "#menu", serviceWorkers: "allow" });
    await visit.until(() => visit.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    const old = await releaseOf(visit);

    writeFileSync(join(publishProbe("second"), "packs/toy.mqpack"), "first");
    assert.equal(await visit.update(), "redundant");
    publishProbe("second");
    assert.equal(await visit.update(), "activated");
    const other = new Visit(await visit.page.context().newPage());
    await other.page.goto(new URL("./", visit.page.url()).href);
    await other.running();
    assert.notEqual(await releaseOf(other), old);
    await visit.drop("needs every pack", Buffer.from("1"));
    await visit.expect("drop dropped/needs every pack");
    assert.equal(await releaseOf(visit), old);

    await other.page.close();
    await visit.page.keyboard.press("F10");
    await isRenewed(visit, old);
    await visit.running();
    await visit.until(() => visit.page.evaluate(async () => (await caches.keys()).length === 1));
});
