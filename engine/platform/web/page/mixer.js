// The audio worklet: it runs mixer.wasm on the browser's audio thread, so that sound goes on while
// the page stalls. speaker.js sends it the app's commands.

const BLOCK_FRAMES = 64; // MQ_BLOCK, two of which make a worklet's 128

// TypeScript has no library for a worklet's globals.
const { AudioWorkletProcessor, registerProcessor } = /** @type {any} */ (globalThis);

class Mixer extends AudioWorkletProcessor {
    /** @param {{processorOptions: {wasm: Uint8Array<ArrayBuffer>}}} options */
    constructor({ processorOptions }) {
        super();
        const module = new WebAssembly.Module(processorOptions.wasm);
        // The C library asks for these only to report that it has run out of memory.
        const system = new Proxy({}, { get: () => () => 0 });
        const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.calls = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
        this.calls._initialize();
        this.state = this.calls.start();
        this.floats = new Float32Array(this.memory.buffer);
        this.port.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
            const inbox = this.calls.inbox(this.state, data.length);
            new Uint8Array(this.memory.buffer).set(data, inbox);
            this.calls.obey(this.state);
            this.floats = new Float32Array(this.memory.buffer); // which may have grown
        };
    }

    /**
     * @param {unknown} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, [[left, right]]) {
        for (let start = 0; start < left.length; start += BLOCK_FRAMES) {
            const pairs = this.calls.render(this.state) / Float32Array.BYTES_PER_ELEMENT;
            for (let i = 0; i < BLOCK_FRAMES; i++) {
                left[start + i] = this.floats[pairs + 2 * i];
                right[start + i] = this.floats[pairs + 2 * i + 1];
            }
        }
        return true;
    }
}

registerProcessor("mixer", Mixer);
