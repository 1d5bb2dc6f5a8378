// Someone who plays the site on a phone, and finds each widget by its role and name.
//
// The page's clock is stopped, and moves only in wait(). So a slow machine plays the same game as a
// fast one, and no test has to race a bird.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD, until, UPRIGHT } from "./browser.js";
import { native } from "./native.js";
import { phoneOf } from "./phones.js";

/** @import { Phone } from "./phones.js" */
/** @typedef {ReturnType<typeof import("./browser.js").useSite>} Open */
/** @typedef {{role: string, name: string, x: number, y: number, isShown: boolean}} Found */

const FRAME_SECONDS = 0.1; // the most that a frame catches up with
const STARTS = /^(new game|start|play|campaign)\b/i;

/** Runs in the page, and gives it pass(). Only a frame that is asked to `paint` is rasterised. */
async function stopClock() {
    if ("pass" in window) return;
    const { requestAnimationFrame: refresh, performance } = window;
    const gl = WebGL2RenderingContext.prototype;
    const { clear, drawElements } = gl;
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    if (document.body) await new Promise(refresh); // for a frame that was already asked for
    let time = performance.now();
    performance.now = () => time;
    /** @type {(frames: number, seconds: number, paint: boolean) => Promise<void>} */
    const pass = async (frames, seconds, paint) => {
        Object.assign(gl, paint ? { clear, drawElements } : { clear() {}, drawElements() {} });
        while (frames-- > 0) {
            time += 1000 * seconds;
            for (const callback of waiting.splice(0)) callback(time);
            await Promise.resolve();
        }
    };
    Object.assign(window, { pass });
}

/** Runs in the page. @returns {Found[]} */
function listWidgets() {
    /** @type {Record<string, string>} */
    const roles = { INPUT: "textbox", H2: "heading", P: "paragraph" };
    return [...document.querySelectorAll("#widgets > :not([aria-disabled])")].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return {
            role: node.getAttribute("role") ?? roles[node.tagName],
            name: node.getAttribute("aria-label") ?? node.textContent ?? "",
            ...{ x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
            isShown: width > 8 && height > 8,
        };
    });
}

export class Player {
    /** @param {Phone} phone */
    constructor(phone) {
        this.phone = phone;
    }

    /**
     * Opens a visit of useSite() on an upright phone, with its clock stopped from the start.
     * @param {Open} open
     * @param {Parameters<Open>[0]} test
     * @param {Parameters<Open>[1]} options
     */
    static async visit(open, test, { prepare, ...options } = {}) {
        const visit = await open(test, {
            ...UPRIGHT,
            ...options,
            prepare: (page) => Promise.all([page.addInitScript(stopClock), prepare?.(page)]),
        });
        const player = new Player(await phoneOf(visit.page));
        await player.arrive();
        return { visit, player };
    }

    /**
     * Calls a function in the page.
     * @template {unknown[]} Args
     * @template T
     * @param {(...args: Args) => T} action
     * @param {Args} args
     * @returns {Promise<Awaited<T>>}
     */
    run(action, ...args) {
        return this.phone.evaluate(`(${action})(...${JSON.stringify(args)})`);
    }

    /** Waits for a page that has just loaded, and stops its clock. */
    async arrive() {
        const isNew = () => !("hasPlayer" in window) && document.body?.dataset.state === "running";
        await until(
            () => this.run(isNew).catch(() => false),
            () => this.run(() => document.body.innerText),
        );
        await this.run(stopClock);
        await this.phone.evaluate("window.hasPlayer = true");
        await this.wait();
    }

    /** @param {string} address */
    async open(address) {
        await this.phone.prepare?.(`(${stopClock})()`);
        await this.phone.goto(address);
        await this.arrive();
    }

    async reload() {
        await this.run(() => void setTimeout(() => location.reload()));
        await this.arrive();
    }

    /** The phone's Back button. */
    async back() {
        await this.run(async () => {
            const step = new Promise((resolve) => addEventListener("popstate", resolve));
            history.back();
            await step;
        });
        await this.wait();
        await this.settled();
    }

    /** Waits for the history to catch up with the screen, which the browser does in its own time. */
    settled() {
        return this.until(() => this.run(() => history.state.isGuard === !!location.hash), 0);
    }

    /** Lets game time pass. */
    async wait(seconds = 3 * FRAME_SECONDS, paint = false) {
        const frames = Math.max(Math.round(seconds / FRAME_SECONDS), 1);
        await this.phone.evaluate(`pass(${frames}, ${seconds / frames}, ${paint})`);
    }

    /**
     * @template T
     * @param {() => T | Promise<T>} condition
     * @param {number} seconds of game time between tries
     */
    until(condition, seconds = FRAME_SECONDS) {
        return until(
            async () => (await condition()) || void (await this.wait(seconds)),
            async () =>
                `never ${condition}\nat ${await this.run(() => document.title + location.hash)}\n` +
                (await this.widgets()).map(({ role, name }) => `${role} "${name}"`).join("\n"),
        );
    }

    title() {
        return this.run(() => document.title);
    }

    /** @param {RegExp} pattern */
    async reaches(pattern) {
        await this.until(async () => pattern.test(await this.title()));
    }

    widgets() {
        return this.run(listWidgets);
    }

    /** @type {(name: RegExp, role?: string) => Promise<Found | undefined>} */
    find = async (name, role = "button") =>
        (await this.widgets()).find(
            (widget) => [widget.role, "any"].includes(role) && name.test(widget.name),
        );

    /**
     * Waits for it, and drags its list until it shows.
     * @param {RegExp} name
     * @param {string} [role]
     * @returns {Promise<Found>}
     */
    async reach(name, role) {
        const condition = Object.assign(() => this.find(name, role), { toString: () => `${name}` });
        for (let drags = 0; drags < 20; drags++) {
            const widget = (await this.until(condition)) ?? assert.fail();
            if (widget.isShown) return widget;
            const all = await this.widgets();
            const index = all.findIndex((other) => other.name === widget.name);
            const isAbove = all.slice(index).filter((other) => other.isShown).length > 3;
            await this.drag([160, 320], [160, isAbove ? 470 : 170]);
        }
        assert.fail(`${name} cannot be scrolled to`);
    }

    /** @type {(name: RegExp, role?: string) => Promise<void>} */
    press = async (name, role) => {
        const { x, y } = await this.reach(name, role);
        await this.tap(x, y);
    };

    /** @type {(x: number, y: number, seconds?: number) => Promise<void>} */
    tap = async (x, y, seconds = FRAME_SECONDS) => {
        await this.phone.touch("down", 1, x, y);
        await this.wait(seconds);
        await this.phone.touch("up", 1, x, y);
        await this.wait();
    };

    /** It rests before it lifts, so that nothing is flung. @type {(from: number[], to: number[]) => Promise<void>} */
    drag = async ([fromX, fromY], [x, y]) => {
        await this.phone.touch("down", 1, fromX, fromY);
        await this.wait(FRAME_SECONDS);
        await this.phone.touch("move", 1, x, y);
        await this.wait();
        await this.phone.touch("up", 1, x, y);
        await this.wait(FRAME_SECONDS);
    };

    /** Types an address into the open tab, and waits for it to be obeyed. @param {string} hash */
    async go(hash) {
        await this.run(async (address) => {
            const step = new Promise((resolve) => addEventListener("popstate", resolve));
            location.hash = `${address}&`; // which no address of the page's own ends in
            await step;
        }, hash);
        // Its game may have to be fetched.
        await this.until(async () => {
            await this.wait();
            return this.find(/./);
        });
        await this.settled();
    }

    /** Goes to a game's address, and through its menus to the first tick. @param {string} game */
    async start(game) {
        await this.go(game);
        await this.until(async () => {
            const start = await this.find(STARTS);
            if (start) await this.press(STARTS);
            return !start && this.run(() => location.hash.includes("run="));
        });
        await this.settled();
    }

    /** About a second of what any of the games answers to: a push under the left thumb, and a tap. */
    async play() {
        const { width, height } = await this.run(() => ({
            width: innerWidth,
            height: innerHeight,
        }));
        await this.tap(width >> 1, height >> 1);
        await this.drag([70, height - 70], [110, height - 110]);
        await this.tap(width >> 1, height >> 1);
    }

    /** Pauses by Back, and returns what that has saved. */
    async pause() {
        await this.back();
        await this.reaches(/Paused$/);
        return this.saved();
    }

    /**
     * The state in the save of the run that the address names. A pause saves.
     * @returns {Promise<Record<string, any>>}
     */
    async saved() {
        const { hash, stored } = await this.run(() => ({
            hash: location.hash,
            stored: Object.entries(localStorage)
                .filter(([key]) => key.endsWith("/run.mqsave"))
                .map(([, text]) => btoa(text.slice(text.indexOf(":") + 1))),
        }));
        const address = new URLSearchParams(hash.slice(1));
        const [game] = address.keys();
        const run = address.get("run") ?? assert.fail(`${hash} names no run`);
        const id = Buffer.from(run.padStart(16, "0"), "hex").reverse();
        const save = stored.map((text) => Buffer.from(text, "base64")).find((b) => b.includes(id));
        const path = join(BUILD, "visit.mqsave");
        writeFileSync(path, save ?? assert.fail(`the run of ${hash} is not saved`));
        return { ...native("sim", game, "--load", path, "--ticks", "0"), run };
    }
}
