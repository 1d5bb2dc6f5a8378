// The page, seen through the probe app (engine/platform/tests/programs/probe.c).

import assert from "node:assert/strict";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, PHONE, useSite, Visit } from "./browser.js";

const site = join(BUILD, "probe-site");
const probe = join(BUILD, "tests/window_probe.wasm");
cpSync(new URL("../page", import.meta.url), site, { recursive: true });
cpSync(probe, join(site, "marquee.wasm"));
const manifest = { "marquee.wasm": { size: statSync(probe).size, hash: "probe" } };
writeFileSync(join(site, "files.json"), JSON.stringify(manifest));
const open = useSite(site);

test("it draws, reads back, and comes back after losing its context", async (t) => {
    const visit = await open(t);
    await visit.expect("size 320x240");
    assert.equal(await visit.pixel(20, 20), "0 255 0");
    assert.equal(await visit.pixel(60, 20), "0 0 255");
    assert.equal(await visit.pixel(140, 10), "255 255 255");
    assert.equal(await visit.pixel(140, 30), "0 0 255");
    await visit.page.keyboard.press("F6");
    await visit.expect("read back 255 0 255 255");

    await visit.page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const loser = canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
        canvas?.addEventListener("webglcontextlost", () =>
            setTimeout(() => loser?.restoreContext()),
        );
        loser?.loseContext();
    });
    await visit.expect("render_reset");
    assert.equal(await visit.pixel(20, 20), "0 255 0");
    await visit.page.setViewportSize({ width: 500, height: 200 });
    await visit.expect("size 500x200");
    await visit.page.keyboard.press("F11");
    await visit.until(() => visit.page.evaluate(() => Boolean(document.fullscreenElement)));
});

test("keys go by position, text is typed, and nothing stays held", async (t) => {
    const visit = await open(t);
    const { keyboard, mouse } = visit.page;
    const names = {
        ShiftLeft: "left_shift",
        ControlRight: "right_ctrl",
        ArrowLeft: "left",
        BracketRight: "right_bracket",
        NumpadAdd: "keypad_plus",
        Digit7: "7",
        Backquote: "grave",
        PageDown: "page_down",
    };
    for (const [code, name] of Object.entries(names)) {
        await keyboard.press(code);
        await visit.expect(`key_up ${name} `);
    }
    await visit.page.dispatchEvent("body", "keydown", { code: "KeyW", key: "z" });
    await visit.expect("key_down w letter=z label=Z");
    await visit.page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await visit.expect("key_up w");
    await visit.expect("focus_lost");

    await keyboard.press("F3");
    await visit.expect("key_up f3");
    await mouse.click(30, 40, { button: "right" });
    await visit.expect("pointer_down 30,40 finger=0 right");
    await keyboard.type("é");
    await visit.expect("text é");
    await keyboard.press("a");
    await visit.expect("text a");
    await mouse.wheel(0, -100);
    await visit.expect("wheel 1");
    await mouse.down();
    await mouse.move(400, 40);
    await mouse.up();
    await visit.expect("pointer_up 400,40 finger=0 left");
});

test("a tap on a dense screen is one press, on the right pixel", async (t) => {
    const visit = await open(t, PHONE);
    await visit.expect("size 1280x640");
    await visit.page.touchscreen.tap(100, 50);
    await visit.page.keyboard.press("x");
    await visit.expect("key_up x");
    assert.deepEqual(
        visit.lines.filter((line) => line.startsWith("pointer_down")),
        ["pointer_down 200,100 finger=1 left"],
    );
});

test("a pad comes, plays and goes", async (t) => {
    const visit = await open(t);
    await visit.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({
            pressed: i === 9,
            value: i === 7 ? 1 : 0,
        }));
        const pad = { connected: true, id: "test", buttons, axes: [0, -1, 0, 0] };
        Object.assign(navigator, { getGamepads: () => [pad] });
        window.dispatchEvent(new Event("gamepadconnected"));
    });
    for (const line of ["pad_added", "pad_down start", "left_y -1.0", "pad_down right_trigger"]) {
        await visit.expect(line);
    }
    await visit.page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }) && 0);
    await visit.expect("pad_up start");
    await visit.expect("pad_removed");
});

test("sound starts at the first gesture, and an idle app gets no frames", async (t) => {
    const visit = await open(t);
    await visit.frames(20);
    assert.deepEqual(await visit.heard(), [0, 0]);
    await visit.page.keyboard.press("F1");
    await visit.expect("counters");
    assert.match(visit.lines.join(), /counters frames=[1-5] /);
    await visit.until(async () => (await visit.heard()).join() === "0.5,0.25");
});

test("files outlast a reload and are shared with another tab", async (t) => {
    const visit = await open(t);
    /** @type {(tab: Visit, size: number) => Promise<void>} */
    const addTo = async (tab, size) => {
        await tab.page.keyboard.press("F7");
        await tab.expect(`stored tally.mqreplay ${size}`);
        await tab.expect(`stored tally.mqsave ${size}`);
    };
    await addTo(visit, 3);
    await visit.reload();
    await addTo(visit, 6);
    const other = new Visit(await visit.page.context().newPage());
    await other.page.goto(visit.page.url());
    await other.running();
    await addTo(other, 9);
    await visit.until(async () =>
        (await visit.page.evaluate(() => Object.values(localStorage).join())).endsWith(
            "\xE2\x82\xAC".repeat(3),
        ),
    );
    await visit.frames(2);
    await addTo(visit, 12);
});

test("files are still stored after the browser has closed its database", async (t) => {
    const visit = await open(t);
    await visit.page.evaluate(() => {
        const { transaction } = IDBDatabase.prototype;
        /** @type {(this: IDBDatabase, names: string, mode?: IDBTransactionMode) => IDBTransaction} */
        IDBDatabase.prototype.transaction = function (names, mode) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return transaction.call(this, names, mode);
        };
    });
    for (const size of [3, 6]) {
        await visit.page.keyboard.press("F7");
        await visit.expect(`stored tally.mqreplay ${size}`);
        await visit.expect(`stored tally.mqsave ${size}`);
    }
});

test("with storage blocked or full, it runs and says that it cannot save", async (t) => {
    const blocked = await open(t, {
        prepare: (page) =>
            page.addInitScript(() => {
                Object.defineProperty(window, "localStorage", {
                    get() {
                        throw new DOMException("blocked", "SecurityError");
                    },
                });
            }),
    });
    await blocked.page.keyboard.press("F7");
    await blocked.expect("tally.mqsave: cannot be written: permission is denied");

    const full = await open(t);
    await full.page.evaluate(() => {
        for (let size = 1 << 22; size >= 1; size /= 2) {
            try {
                localStorage[size] = "x".repeat(size);
            } catch {
                // too much; try half
            }
        }
    });
    await full.page.keyboard.press("F7");
    await full.expect("tally.mqsave: cannot be written: the disk is full");
});

test("files come in by a drop or the picker, and go out as downloads", async (t) => {
    const visit = await open(t);
    const { page } = visit;
    const picking = page.waitForEvent("filechooser");
    await visit.drop("é 1.pinfo", Buffer.from("12345"));
    await visit.expect("drop dropped/é 1.pinfo size=5");
    await page.keyboard.press("F8");
    const picker = await picking;
    await picker.setFiles({ name: "picked", mimeType: "text/plain", buffer: Buffer.from("123") });
    await visit.expect("drop dropped/picked size=3");
    const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.keyboard.press("F9"),
    ]);
    assert.equal(download.suggestedFilename(), "offer.txt");
    assert.equal(readFileSync(await download.path(), "utf8"), "offered");
});

test("a failed download is shown and tried again", async (t) => {
    let shown = Promise.resolve();
    await open(t, {
        async prepare(page) {
            await page.route("**/marquee.wasm*", (route) => route.abort(), { times: 1 });
            shown = page.getByText("A download failed").waitFor();
        },
    });
    await shown;
});
