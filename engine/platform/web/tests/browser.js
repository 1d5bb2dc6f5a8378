// A visit to a site in the system's Chromium, for the tests.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const BUILD = fileURLToPath(new URL("../../../../build/web", import.meta.url));
export const SITE = join(BUILD, "site");
export const PHONE = {
    viewport: { width: 640, height: 320 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
};
export const UPRIGHT = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120000);
const POLL_MS = 25;

/**
 * Tries until the answer is truthy, and returns it.
 * @template T
 * @param {() => T | Promise<T>} condition
 * @param {() => unknown} describe the failure
 */
export async function until(condition, describe = () => `never ${condition}`) {
    for (const start = Date.now(); ; await pause(POLL_MS)) {
        const answer = await condition();
        if (answer) return answer;
        if (Date.now() - start > PATIENCE_MS) assert.fail(`${await describe()}`);
    }
}

/** @param {string} name */
export function findProgram(name) {
    const places = (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, name));
    return places.find(existsSync) ?? assert.fail(`no ${name} on PATH`);
}

export const launchChromium = () =>
    chromium.launch({
        executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell"),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    });

/**
 * Runs in the page. On the audio thread, it notes the loudest sample that is played on each side,
 * and counts the blocks of sound and, after the first of those, of silence.
 */
function listenIn() {
    const ear = `registerProcessor("ear", class extends AudioWorkletProcessor {
        heard = { peaks: [0, 0], blocks: 0, gaps: 0 };
        process([sides]) {
            const { heard } = this;
            sides.forEach((side, i) => (heard.peaks[i] = Math.max(heard.peaks[i], ...side)));
            if (sides[0]?.some(Boolean)) heard.blocks++;
            else if (heard.blocks) heard.gaps++;
            if (currentFrame % 2048 === 0) this.port.postMessage(heard);
            return true;
        }
    });`;
    Object.assign(window, { heard: { peaks: [0, 0], blocks: 0, gaps: 0 } });
    window.AudioContext = class extends AudioContext {
        /** @param {AudioContextOptions} [options] */
        constructor(options) {
            super(options);
            Object.assign(window, { audioContext: this });
            const { destination } = this;
            const tap = new GainNode(this);
            Object.defineProperty(this, "destination", { value: tap });
            this.audioWorklet
                .addModule(`data:text/javascript,${encodeURIComponent(ear)}`)
                .then(() => {
                    const node = new AudioWorkletNode(this, "ear");
                    node.port.onmessage = ({ data }) => Object.assign(window, { heard: data });
                    tap.connect(node).connect(destination);
                });
        }
    };
}

export class Visit {
    /** The program's output and the page's errors. @type {string[]} */
    lines = [];
    /** @type {Error[]} */
    crashes = [];
    /** What the host has sent, as it was compressed. @type {{path: string, bytes: number}[]} */
    sent = [];
    #expected = 0;

    /** @param {Page} page */
    constructor(page) {
        this.page = page;
        page.on("console", (message) => this.lines.push(message.text()));
        page.on("pageerror", (error) => this.crashes.push(error));
    }

    /** @type {typeof until} */
    until = (condition) =>
        until(condition, () => [`never ${condition}`, ...this.lines, ...this.crashes].join("\n"));

    /** Waits for a line with `text`, after the last one found. @param {string} text */
    async expect(text) {
        const matches = (/** @type {string} */ line, /** @type {number} */ i) =>
            i >= this.#expected && line.includes(text);
        this.#expected = await this.until(() => this.lines.findIndex(matches) + 1);
    }

    async running() {
        await this.page.waitForSelector("body:not([data-state=loading])", { state: "attached" });
        assert.equal(await this.page.textContent("#message"), "");
    }

    async reload() {
        await this.page.reload();
        await this.running();
    }

    /** @returns {Promise<{peaks: number[], blocks: number, gaps: number}>} see listenIn() */
    heard() {
        return this.page.evaluate("window.heard");
    }

    /** Has the browser look for a new release, and returns the state in which its worker ends. */
    update() {
        return this.page.evaluate(async () => {
            const registration = await navigator.serviceWorker.ready;
            // A check that was already under way may have seen the host as it was before.
            while (!registration.installing) await registration.update();
            const worker = registration.installing;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise((resolve) => (worker.onstatechange = resolve));
            }
            return worker.state;
        });
    }

    /** Lets the page draw that many frames. @param {number} count */
    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise(requestAnimationFrame);
        }, count);
    }

    /**
     * The colour on screen, as "r g b".
     * @param {number} x
     * @param {number} y
     */
    async pixel(x, y) {
        const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
        return this.page.evaluate(
            async (bytes) => {
                const pen = new OffscreenCanvas(1, 1).getContext("2d");
                pen?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
                return pen?.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" ");
            },
            [...png],
        );
    }

    /**
     * @param {string} name
     * @param {Uint8Array} contents
     */
    drop(name, contents) {
        return this.page.evaluate(
            (file) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
                window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
            },
            { name, bytes: [...contents] },
        );
    }
}

/**
 * Serves `folder` and keeps a browser for the file's tests. Returns the way to open a fresh visit,
 * with storage of its own; `prepare` sees the page before it loads.
 * @param {string} folder
 */
export function useSite(folder) {
    /** @type {Browser} */
    let browser;
    /** @type {Awaited<ReturnType<typeof serve>>} */
    let server;
    /** @type {Visit["sent"]} */
    let sent = [];
    before(async () => {
        server = await serve(folder, 0, (path, bytes) => sent.push({ path, bytes }));
        browser = await launchChromium();
    });
    after(async () => {
        await browser?.close();
        server?.close();
    });

    /**
     * @param {TestContext} test
     * @param {BrowserContextOptions & {hash?: string, prepare?: (page: Page) => unknown}} options
     */
    return async (test, { hash = "", prepare, ...options } = {}) => {
        const context = await browser.newContext({
            viewport: { width: 320, height: 240 },
            serviceWorkers: "block",
            ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(listenIn);
        const visit = new Visit(await context.newPage());
        sent = visit.sent;
        test.after(async () => {
            await context.close();
            assert.deepEqual(visit.crashes, []);
        });
        await prepare?.(visit.page);
        await visit.page.goto(server.address + hash);
        await visit.running();
        return visit;
    };
}
