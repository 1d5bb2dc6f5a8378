// The page, seen through the probe app (engine/platform/tests/programs/probe.c).

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, useSite, Visit } from "./browser.js";
import { publishProbe } from "./probe.js";

const open = useSite(publishProbe());

test("it draws and reads back, and a lost context or full screen is a pause", async (t) => {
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
    await visit.expect("focus_lost");
    await visit.expect("render_reset");
    assert.equal(await visit.pixel(20, 20), "0 255 0");
    await visit.page.setViewportSize({ width: 500, height: 200 });
    await visit.expect("size 500x200");
    await visit.page.keyboard.press("F11");
    await visit.until(() => visit.page.evaluate(() => Boolean(document.fullscreenElement)));
    // As Esc does, which the page never hears.
    await visit.frames(2);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.expect("focus_lost");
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
    await keyboard.press("Control+a");
    await keyboard.type("Bo");
    await visit.expect("text B");
    await visit.expect("text o");
    await mouse.wheel(0, -100);
    await visit.expect("wheel 1");
    await mouse.down();
    await mouse.move(400, 40);
    await mouse.up();
    await visit.expect("pointer_up 400,40 finger=0 left");
});

test("the keypad, a Mac's Command key and the browser's shortcuts", async (t) => {
    const visit = await open(t);
    /** Whether the browser may act on it. @type {(type: string, key: object) => Promise<boolean>} */
    const send = (type, key) =>
        visit.page.evaluate(
            (event) => document.body.dispatchEvent(new KeyboardEvent(event.type, event)),
            { type, ...key, bubbles: true, cancelable: true },
        );
    await send("keydown", { code: "Numpad7", key: "Home" });
    await visit.expect("modifiers=0 as home");
    await send("keydown", { code: "MetaLeft", key: "Meta", metaKey: true });
    await visit.expect("key_up keypad_7");
    for (const press of [1, 2]) {
        assert.ok(
            await send("keydown", { code: "KeyZ", key: "z", metaKey: true }),
            `press ${press}`,
        );
        await visit.expect("key_up z");
    }
    assert.ok(await send("keydown", { code: "ArrowLeft", key: "ArrowLeft", altKey: true }));
    assert.ok(!(await send("keydown", { code: "Space", key: " " })));
});

test("every finger counts, and one that the system takes is cancelled", async (t) => {
    const visit = await open(t, { ...PHONE, deviceScaleFactor: 1 });
    const screen = await visit.page.context().newCDPSession(visit.page);
    const thumb = { x: 30, y: 200, id: 1 };
    const finger = { x: 400, y: 100, id: 2 };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
    await screen.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [thumb, finger],
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await visit.expect("cancelled");
    assert.deepEqual(
        visit.lines.filter((line) => /^pointer_(down|up)/.test(line)),
        [
            "pointer_down 30,200 finger=1 left",
            "pointer_down 400,100 finger=2 left",
            "pointer_up 400,100 finger=2 left",
            "pointer_up 30,200 finger=1 left cancelled",
        ],
    );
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

test("a pad with no standard mapping has its second stick, triggers and hat", async (t) => {
    const visit = await open(t);
    const report = (/** @type {number[]} */ axes) =>
        visit.page.evaluate((now) => {
            const pad = { connected: true, id: "test", mapping: "", buttons: [], axes: now };
            Object.assign(navigator, { getGamepads: () => [pad] });
            window.dispatchEvent(new Event("gamepadconnected"));
        }, axes);
    await report([0, 0, -1, 0, 0, -1, 9 / 7]);
    await visit.expect("pad_added");
    assert.doesNotMatch(visit.lines.join(), /pad_axis|pad_down/);
    await report([0, 0, -1, 0, 0.5, 1, -3 / 7]);
    for (const line of ["pad_down right", "right_y 0.5", "pad_down right_trigger"]) {
        await visit.expect(line);
    }
});

test("sound starts at the first gesture, and an idle app gets no frames", async (t) => {
    const visit = await open(t);
    await visit.frames(20);
    assert.deepEqual((await visit.heard()).peaks, [0, 0]);
    await visit.page.keyboard.press("F1");
    await visit.expect("counters");
    assert.match(visit.lines.join(), /counters frames=[1-5] /);
    // After a stall two buffers may overlap, so only the balance is exact.
    await visit.until(async () => {
        const [left, right] = (await visit.heard()).peaks;
        return left >= 0.5 && left === 2 * right;
    });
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

test("a database that never opens is said, and files are kept without it", async (t) => {
    const visit = await open(t, {
        prepare: (page) => page.addInitScript(() => Object.assign(indexedDB, { open: () => ({}) })),
    });
    await visit.page.getByText("not opening your replays").waitFor();
    await visit.page.keyboard.press("F7");
    await visit.expect("stored tally.mqreplay 3");
});

test("a backup does not bring back a file that was removed", async (t) => {
    const visit = await open(t);
    for (const size of [3, 6]) {
        await visit.page.keyboard.press("F7");
        await visit.expect(`stored tally.mqsave ${size}`);
    }
    await visit.page.evaluate(() => localStorage.clear());
    await visit.page.keyboard.press("F7");
    await visit.expect("stored tally.mqsave 3");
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
