// Runs the app's frames: one for each refresh while it animates, and none while it is idle.

/** @import { Program } from "./program.js" */
import { element } from "./elements.js";
import { Events, now } from "./events.js";
import { Pads } from "./pads.js";
import { BLOCK_FRAMES, Speaker } from "./speaker.js";

export class Loop {
    #program;
    #web;
    #canvas;
    #onEnd;
    /** @type {Speaker | undefined} */
    #speaker;
    #ended = new AbortController();
    #scheduled = false;
    #timer = 0;
    #time = 0;
    /** When the app next wants a frame, whatever else happens. */
    #due = 0;
    /** @type {{width: number, height: number, density: number, unsafe: number[]} | undefined} */
    #size;

    pads = new Pads();

    /**
     * @param {Program} program
     * @param {{web: number, hasAudio: boolean, canvas: HTMLCanvasElement,
     *   mixer?: Promise<Uint8Array>, onEnd: (crash?: unknown) => void}} options
     */
    constructor(program, { web, hasAudio, canvas, mixer, onEnd }) {
        this.#program = program;
        this.#web = web;
        this.#canvas = canvas;
        this.#onEnd = onEnd;
        this.events = new Events(program, web, () => this.#schedule());
        if (hasAudio) {
            const { exports } = program;
            this.#speaker = new Speaker({
                render() {
                    const samples = exports.audio(web);
                    return new Float32Array(exports.memory.buffer, samples, 2 * BLOCK_FRAMES);
                },
                relay() {
                    const size = exports.relayAudio(web);
                    return program.bytes(exports.relayed(web), size).slice();
                },
                mixer,
            });
        }
        this.#listen();
        this.redraw();
    }

    /** Aborted when the app has ended. */
    get signal() {
        return this.#ended.signal;
    }

    redraw() {
        this.#size = undefined;
        this.#due = 0;
        this.#schedule();
    }

    #listen() {
        const options = { signal: this.signal };
        const redraw = () => this.redraw();
        const { send } = this.events;
        const restore = () => send("restored");
        // A hidden page gets no animation frames, and may never get another chance to save.
        const hide = () => {
            send("focus_lost");
            send("minimised");
            this.#runFrame(now());
        };
        window.addEventListener("resize", redraw, options);
        const sizes = new ResizeObserver(redraw);
        for (const box of [this.#canvas, element("safe", HTMLElement)]) sizes.observe(box);
        window.addEventListener("gamepadconnected", redraw, options);
        for (const press of ["keydown", "pointerdown"]) {
            window.addEventListener(press, () => (this.pads.inHand = undefined), options);
        }
        window.addEventListener("focus", () => send("focus_gained"), options);
        window.addEventListener("blur", () => send("focus_lost"), options);
        window.addEventListener("pagehide", hide, options);
        window.addEventListener("pageshow", restore, options);
        document.addEventListener("fullscreenchange", redraw, options);
        document.addEventListener(
            "visibilitychange",
            () => {
                if (document.hidden) return hide();
                restore();
                if (document.hasFocus()) send("focus_gained");
            },
            options,
        );
    }

    #schedule() {
        if (this.#scheduled || this.signal.aborted) return;
        this.#scheduled = true;
        requestAnimationFrame((ms) => this.#onRefresh(ms / 1000));
    }

    /** @param {number} time */
    #onRefresh(time) {
        this.#scheduled = false;
        if (this.signal.aborted) return;
        if (this.pads.poll(this.events)) this.#speaker?.wake();
        if (time >= this.#due || this.#program.exports.hasEvents(this.#web)) this.#runFrame(time);
        this.#speaker?.topUp();

        clearTimeout(this.#timer);
        if (this.#due <= now() || this.pads.arePlugged) this.#schedule();
        else if (this.#due < Infinity) {
            this.#timer = window.setTimeout(() => this.#schedule(), (this.#due - now()) * 1000);
        }
    }

    /** Asking for a size makes the browser lay the page out, so it is done only after a change. */
    #measure() {
        const canvas = this.#canvas;
        const density = window.devicePixelRatio;
        const width = Math.max(Math.round(canvas.clientWidth * density), 1);
        const height = Math.max(Math.round(canvas.clientHeight * density), 1);
        // Setting either clears the canvas, even to the same value.
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, { width, height });
        const safe = element("safe", HTMLElement).getBoundingClientRect();
        const unsafe = [
            safe.left,
            safe.top,
            canvas.clientWidth - safe.right,
            canvas.clientHeight - safe.bottom,
        ].map((points) => Math.max(Math.round(points), 0) * density);
        return { width, height, density, unsafe };
    }

    /** @param {number} time */
    #runFrame(time) {
        if (this.#size?.density !== window.devicePixelRatio) this.#size = this.#measure();
        const { width, height, density, unsafe } = this.#size;
        this.#time = Math.max(this.#time, time);
        const fullscreen = Boolean(document.fullscreenElement);
        try {
            const { frame } = this.#program.exports;
            this.#due = frame(this.#web, this.#time, width, height, density, fullscreen, ...unsafe);
            if (this.#due < 0) this.#end();
        } catch (crash) {
            this.#end(crash);
        }
    }

    /** @param {unknown} [crash] */
    #end(crash) {
        this.#ended.abort();
        this.#speaker?.stop();
        this.#onEnd(crash);
    }
}
