// Sound, as short buffers scheduled end to end. An AudioWorklet would need a secure context, and
// sharing the mixer's memory with one would need headers that a static host cannot send.

const RATE = 48000; // MQ_AUDIO_RATE
export const BLOCK_FRAMES = 512; // MQ_WEB_AUDIO_FRAMES
const TOP_UP_MS = 15;
// How much is queued ahead. It starts short, and grows on a machine that keeps running dry.
const SHORTEST_LEAD = 0.05 * RATE;
const LONGEST_LEAD = 0.25 * RATE;
const LEAD_GROWTH = 1.3;
const LEAD_DECAY = 0.999;
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Speaker {
    /** @type {AudioContext | undefined} */
    #context;
    #nextFrame = 0;
    #lead = SHORTEST_LEAD;
    #render;
    #stopped = new AbortController();

    /** @param {() => Float32Array} render gives the next BLOCK_FRAMES left and right pairs */
    constructor(render) {
        this.#render = render;
        const { signal } = this.#stopped;
        // Browsers allow sound only from a gesture on.
        for (const gesture of GESTURES) {
            window.addEventListener(gesture, () => this.wake(), { capture: true, signal });
        }
        document.addEventListener(
            "visibilitychange",
            () => (document.hidden ? this.#context?.suspend() : this.#context?.resume()),
            { signal },
        );
        const timer = setInterval(() => this.topUp(), TOP_UP_MS);
        signal.addEventListener("abort", () => clearInterval(timer));
    }

    wake() {
        if (this.#stopped.signal.aborted) return;
        this.#context ??= new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
        if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
    }

    topUp() {
        const context = this.#context;
        if (context?.state !== "running") return;
        const now = Math.ceil(context.currentTime * RATE);
        if (this.#nextFrame < now) {
            this.#lead = Math.min(this.#lead * LEAD_GROWTH, LONGEST_LEAD);
            this.#nextFrame = now + BLOCK_FRAMES;
        }
        this.#lead = Math.max(this.#lead * LEAD_DECAY, SHORTEST_LEAD);
        for (; this.#nextFrame < now + this.#lead; this.#nextFrame += BLOCK_FRAMES) {
            const pairs = this.#render();
            const buffer = context.createBuffer(2, BLOCK_FRAMES, RATE);
            for (const side of [0, 1]) {
                const samples = buffer.getChannelData(side);
                for (let i = 0; i < BLOCK_FRAMES; i++) samples[i] = pairs[2 * i + side];
            }
            const source = new AudioBufferSourceNode(context, { buffer });
            source.connect(context.destination);
            source.start(this.#nextFrame / RATE);
        }
    }

    stop() {
        this.#stopped.abort();
        this.#context?.close();
        this.#context = undefined;
    }
}
