// Sound. It is mixed in a worklet (mixer.js) where there can be one. A page on plain HTTP has none,
// and an app may not relay its commands: then it is mixed here, as short buffers end to end.

/**
 * @typedef {object} Sound
 * @property {() => Float32Array} render gives the next BLOCK_FRAMES left and right pairs
 * @property {() => Uint8Array} relay gives the commands since it was last called
 * @property {Promise<Uint8Array> | undefined} mixer mixer.wasm, if the app can relay
 */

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
    #sound;
    /** @type {AudioWorkletNode | undefined} */
    #worklet;
    #isMixedHere = false;
    #stopped = new AbortController();

    /** @param {Sound} sound */
    constructor(sound) {
        this.#sound = sound;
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
    }

    /** @param {AudioContext} context */
    async #startWorklet(context) {
        const { mixer } = this.#sound;
        if (!mixer || !context.audioWorklet) return this.#mixHere();
        await context.audioWorklet.addModule(new URL("mixer.js", import.meta.url));
        this.#worklet = new AudioWorkletNode(context, "mixer", {
            numberOfInputs: 0,
            outputChannelCount: [2],
            processorOptions: { wasm: await mixer },
        });
        this.#worklet.connect(context.destination);
        this.topUp();
    }

    #mixHere() {
        this.#isMixedHere = true;
        const timer = setInterval(() => this.topUp(), TOP_UP_MS);
        this.#stopped.signal.addEventListener("abort", () => clearInterval(timer));
    }

    wake() {
        if (this.#stopped.signal.aborted) return;
        if (!this.#context) {
            this.#context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
            this.#context.onstatechange = () => this.topUp();
            this.#startWorklet(this.#context).catch((error) => {
                console.warn(error);
                this.#mixHere();
            });
        }
        if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
    }

    /** Call it after each frame. */
    topUp() {
        if (this.#context?.state !== "running") return;
        if (this.#isMixedHere) this.#schedule(this.#context);
        const commands = this.#worklet && this.#sound.relay();
        if (commands?.length) this.#worklet?.port.postMessage(commands, [commands.buffer]);
    }

    /** @param {AudioContext} context */
    #schedule(context) {
        const now = Math.ceil(context.currentTime * RATE);
        if (this.#nextFrame < now) {
            this.#lead = Math.min(this.#lead * LEAD_GROWTH, LONGEST_LEAD);
            this.#nextFrame = now + BLOCK_FRAMES;
        }
        this.#lead = Math.max(this.#lead * LEAD_DECAY, SHORTEST_LEAD);
        for (; this.#nextFrame < now + this.#lead; this.#nextFrame += BLOCK_FRAMES) {
            const pairs = this.#sound.render();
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
