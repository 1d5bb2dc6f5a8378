// The system's Chromium, Firefox and WebKit, each as an upright phone with nothing stored.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, launchChromium, PATIENCE_MS, until, UPRIGHT } from "./browser.js";

/** @import { Page } from "playwright-core" */

/**
 * @typedef {object} Phone
 * @property {(address: string) => Promise<unknown>} goto
 * @property {(source: string) => Promise<any>} evaluate
 * @property {(source: string) => Promise<unknown>} [prepare] has it run first in each later page
 * @property {(phase: "down" | "move" | "up", finger: number, x: number, y: number) =>
 *   Promise<unknown>} touch
 * @property {(text: string) => Promise<unknown>} type as a phone's keyboard does
 */

/** @typedef {(undo: () => unknown) => void} AtEnd these are done last first */

/**
 * @param {Page} page Chromium's
 * @returns {Promise<Phone>}
 */
export async function phoneOf(page) {
    const screen = await page.context().newCDPSession(page);
    /** @type {Map<number, {id: number, x: number, y: number}>} */
    const fingers = new Map();
    return {
        goto: (address) => page.goto(address),
        evaluate: (source) => page.evaluate(source),
        prepare: (source) => page.addInitScript(source),
        touch(phase, id, x, y) {
            if (phase === "up") fingers.delete(id);
            else fingers.set(id, { id, x, y });
            return screen.send("Input.dispatchTouchEvent", {
                type: phase === "up" ? "touchEnd" : phase === "down" ? "touchStart" : "touchMove",
                touchPoints: phase === "up" ? [{ id, x, y }] : [...fingers.values()],
            });
        },
        type: (text) => page.keyboard.insertText(text),
    };
}

/** @param {AtEnd} atEnd */
async function startChromium(atEnd) {
    const browser = await launchChromium();
    atEnd(() => browser.close());
    return phoneOf(await browser.newPage(UPRIGHT));
}

/**
 * With no display, Firefox and WebKit have no WebGL. Returns the environment of one that is new.
 * @param {AtEnd} atEnd
 */
async function openDisplay(atEnd) {
    const home = mkdtempSync(join(tmpdir(), "marquee-browser-"));
    atEnd(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
    const options = ["-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"];
    const display = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
    atEnd(() => display.kill());
    const number = String((await once(display.stdout, "data"))[0]).trim();
    return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number}`, LANG: "C.UTF-8" };
}

/**
 * @param {AtEnd} atEnd
 * @returns {Promise<Phone>}
 */
async function startFirefox(atEnd) {
    const puppeteer = await import("puppeteer-core");
    const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
        headless: false,
        env: await openDisplay(atEnd),
        timeout: PATIENCE_MS,
        networkEnabled: false,
        defaultViewport: UPRIGHT.viewport,
        extraPrefsFirefox: {
            "webgl.force-enabled": true,
            "dom.w3c_touch_events.enabled": 1,
            "ui.primaryPointerCapabilities": 1, // coarse
            "dom.storageManager.prompt.testing": true,
            "dom.ipc.processPrelaunch.enabled": false,
        },
    });
    atEnd(() => browser.close());
    const [page] = await browser.pages();
    await page.setViewport(UPRIGHT.viewport);
    /** @type {Map<number, import("puppeteer-core").TouchHandle>} */
    const fingers = new Map();
    return {
        goto: (address) => page.goto(address, { timeout: PATIENCE_MS }),
        evaluate: (source) => page.evaluate(source),
        prepare: (source) => page.evaluateOnNewDocument(source),
        async touch(phase, finger, x, y) {
            if (phase === "down") fingers.set(finger, await page.touchscreen.touchStart(x, y));
            else if (phase === "move") await fingers.get(finger)?.move(x, y);
            else await fingers.get(finger)?.end();
        },
        type: (text) => page.keyboard.type(text),
    };
}

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

/**
 * Runs in the page. WebKit's driver turns a finger into a mouse, so these are made here.
 * @type {(...args: Parameters<Phone["touch"]>) => void}
 */
function dispatchTouch(phase, pointerId, clientX, clientY) {
    const finger = { pointerType: "touch", pointerId, clientX, clientY, bubbles: true };
    const target = document.elementFromPoint(clientX, clientY);
    target?.dispatchEvent(new PointerEvent(`pointer${phase}`, finger));
    if (phase === "up" && target instanceof HTMLInputElement) target.focus();
}

/**
 * @param {AtEnd} atEnd
 * @returns {Promise<Phone>}
 */
async function startWebKit(atEnd) {
    const env = await openDisplay(atEnd);
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    atEnd(() => driver.kill());
    await once(driver, "spawn");
    let base = `http://127.0.0.1:${port}`;
    /** @type {(path: string, body?: object) => Promise<any>} */
    const send = async (path, body) => {
        const answer = await fetch(
            `${base}/${path}`,
            body && { method: "POST", body: JSON.stringify(body) },
        );
        const { value } = await answer.json();
        assert.ok(answer.ok, `${path}: ${value?.error}: ${value?.message}`);
        return value;
    };
    await until(() => send("status").catch(() => false));
    const timeouts = { script: PATIENCE_MS };
    base += `/session/${(await send("session", { capabilities: { alwaysMatch: { timeouts } } })).sessionId}`;
    atEnd(() => fetch(base, { method: "DELETE" }));
    await send("window/rect", UPRIGHT.viewport);
    /** @type {Phone["evaluate"]} */
    const evaluate = (source) => send("execute/sync", { script: `return ${source}`, args: [] });
    return {
        goto: (url) => send("url", { url }),
        evaluate,
        touch: (...args) => evaluate(`(${dispatchTouch})(...${JSON.stringify(args)})`),
        type: (text) =>
            evaluate(`document.execCommand("insertText", false, ${JSON.stringify(text)})`),
    };
}

export const PHONES = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
