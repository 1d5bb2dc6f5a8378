// Times the site's frames with Chromium's CPU slowed. docs/performance.md has the method.
// Usage: node frames.js SLOWING GAME...

import { join } from "node:path";
import { serve } from "../serve.js";
import { BUILD, launchChromium, SITE } from "../tests/browser.js";
import { nativeText } from "../tests/native.js";
import { phoneOf } from "../tests/phones.js";
import { Player } from "../tests/player.js";

const FRAMES = 600;
const REPLAY = join(BUILD, "bench.mqreplay");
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
async function markFrames(count) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
    gl.enable(gl.RASTERIZER_DISCARD);
    canvas.style.visibility = "hidden";
    while (count-- > 0) {
        console.timeStamp("frame");
        await /** @type {any} */ (window).pass(1, 1 / 60, true);
        console.timeStamp("frame");
        await new Promise((resolve) => setTimeout(resolve));
    }
}

/** The milliseconds of each frame on the thread's own clock, shortest first. @param {Buffer} trace */
function frameTimes(trace) {
    /** @type {{name: string, tts: number}[]} */
    const events = JSON.parse(String(trace)).traceEvents;
    const marks = events.filter(({ name }) => name === "TimeStamp").map(({ tts }) => tts / 1000);
    marks.sort((a, b) => a - b);
    if (marks.length !== 2 * FRAMES || marks.some(isNaN))
        throw new Error(`the trace has ${marks.length} marks, from ${marks[0]}`);
    return marks.flatMap((end, i) => (i % 2 ? end - marks[i - 1] : [])).sort((a, b) => a - b);
}

/** Its last level, and each of its other modes, with their options of `sim`. @param {string} game */
function coursesOf(game) {
    const listed =
        nativeText("list")
            .split("\n\n")
            .find((part) => part.startsWith(`${game}:`)) ?? "";
    const level =
        [...listed.split("campaign mode=")[0].matchAll(/^ +level (\d+)/gm)].at(-1)?.[1] ?? "";
    const [, ...modes] = /mode=(\S+)/.exec(listed)?.[1].split("|") ?? [];
    return [
        [`level ${level}`, "--level", level],
        ...modes.map((mode) => [mode, "--set", `mode=${mode}`]),
    ];
}

const [slowing, ...games] = process.argv.slice(2);
const server = await serve(SITE, 0);
const browser = await launchChromium();
try {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    const machine = await page.context().newCDPSession(page);
    const player = new Player(await phoneOf(page));
    await player.open(server.address);
    for (const game of games) {
        for (const [course, ...options] of coursesOf(game)) {
            const bot = ["--seed", "1", "--bot", "--ticks", `${3 * FRAMES}`, "--no-events"];
            nativeText("sim", game, ...options, ...bot, "--record", REPLAY);
            await player.go("page=options");
            await page.setInputFiles("#picker", REPLAY);
            await player.reaches(/Replay$/);
            await player.wait(3);
            await page.waitForSelector("#progress[hidden]", { state: "attached" });
            await player.wait(3);

            await browser.startTracing(page, { categories: ["devtools.timeline"] });
            await machine.send("Emulation.setCPUThrottlingRate", { rate: Number(slowing) });
            await player.run(markFrames, FRAMES);
            await machine.send("Emulation.setCPUThrottlingRate", { rate: 1 });
            const times = frameTimes(await browser.stopTracing());
            const within = (/** @type {number} */ share) =>
                times[Math.ceil(share * FRAMES) - 1].toFixed(2);
            console.log(within(0.99), within(0.5), `${game}, ${course}`);
        }
    }
} finally {
    await browser.close();
    server.close();
}
