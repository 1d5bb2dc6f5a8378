// Times the site's frames with Chromium's CPU slowed. docs/performance.md has the method.
// Usage: node frames.js GAME

import { join } from "node:path";
import { serve } from "../serve.js";
import { BUILD, launchChromium, SITE, Visit } from "../tests/browser.js";
import { nativeText } from "../tests/native.js";
import { phoneOf } from "../tests/phones.js";
import { Player } from "../tests/player.js";

const SLOWING = 4;
const FRAMES = 600;
const PHONE = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
};

/**
 * Runs in the page. Every call to WebGL is made, but no pixel is filled: without a GPU, that would
 * take the processors from the page.
 * @param {number} count
 */
async function timeFrames(count) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
    gl.enable(gl.RASTERIZER_DISCARD);
    canvas.style.visibility = "hidden";
    const now = () => Performance.prototype.now.call(performance);
    const times = [];
    while (times.length < count) {
        const start = now();
        await /** @type {any} */ (window).pass(1, 1 / 60, true);
        times.push(now() - start);
        await new Promise((resolve) => setTimeout(resolve));
    }
    return times.sort((a, b) => a - b);
}

/** The options of `sim` for its last level, and for each of its other modes. @param {string} game */
function coursesOf(game) {
    const listed =
        nativeText("list")
            .split("\n\n")
            .find((part) => part.startsWith(`${game}:`)) ?? "";
    const level = [...listed.matchAll(/^ +level (\d+)/gm)].at(-1)?.[1] ?? "";
    const [, ...modes] = /mode=(\S+)/.exec(listed)?.[1].split("|") ?? [];
    return [["--level", level], ...modes.map((mode) => ["--set", `mode=${mode}`])];
}

const [game] = process.argv.slice(2);
const replay = join(BUILD, "bench.mqreplay");
const server = await serve(SITE, 0);
const browser = await launchChromium();
try {
    for (const course of coursesOf(game)) {
        nativeText(
            "sim",
            game,
            ...course,
            "--seed",
            "1",
            "--bot",
            "--ticks",
            `${3 * FRAMES}`,
            "--no-events",
            "--record",
            replay,
        );
        const visit = new Visit(await browser.newPage({ ...PHONE, serviceWorkers: "block" }));
        const { page } = visit;
        const player = new Player(await phoneOf(page));
        await player.open(`${server.address}#${game}`);
        await page.setInputFiles("#picker", replay);
        await player.reaches(/Replay$/);
        await player.wait(5);
        await page.waitForSelector("#progress[hidden]", { state: "attached" });
        await player.wait(5);
        const machine = await page.context().newCDPSession(page);
        await machine.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
        const times = await player.run(timeFrames, FRAMES);
        const share = (/** @type {number} */ part) =>
            times[Math.ceil(part * FRAMES) - 1].toFixed(1);
        console.log(
            course
                .join(" ")
                .replace(/^--(set mode=)?/, "")
                .replace(" ", "_"),
            share(0.99),
            share(0.5),
        );
        await page.close();
    }
} finally {
    await browser.close();
    server.close();
}
