// The WebAssembly program, with the little of a system that its C library asks for. It needs no
// page, so the tests also run it under Node.js.

/**
 * The functions of exports.c. `web` is the address of the platform's state.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} main
 * @property {(web: number, size: number) => number} text
 * @property {(web: number) => number} eventType
 * @property {(web: number, type: number, time: number) => void} event
 * @property {(web: number, type: number, time: number, typed: number, modifiers: number,
 *   repeat: boolean, numLockOff: boolean) => void} key
 * @property {(web: number, type: number, time: number, x: number, y: number,
 *   button: number, cancelled: boolean) => void} mouse
 * @property {(web: number, type: number, time: number, x: number, y: number,
 *   id: number, cancelled: boolean) => void} touch
 * @property {(web: number, type: number, time: number, id: number, value: number) => void} widget
 * @property {(web: number, time: number, right: number, up: number) => void} wheel
 * @property {(web: number, type: number, time: number, pad: number, part: number,
 *   value: number) => void} pad
 * @property {(web: number) => number} hasEvents
 * @property {(web: number, time: number, width: number, height: number, density: number,
 *   fullscreen: boolean, ...unsafe: number[]) => number} frame
 * @property {(web: number) => number} audio
 * @property {(web: number) => number} relayAudio
 * @property {(web: number) => number} relayed
 */

/**
 * @typedef {object} Surroundings
 * @property {string[]} args the command line, with the program's name
 * @property {(stream: number, bytes: Uint8Array) => void} print 1 is stdout, and 2 stderr
 * @property {(name: string) => Uint8Array | undefined} download a file of the site, if it has come
 */

export const GAMES_PROGRAM = "marquee.wasm";
export const EDITOR_PROGRAM = "marquee-editor.wasm";

/**
 * Where the site has a pack, or a picture that was cut from it.
 * @param {string} id
 * @param {string} [file]
 */
export const downloadName = (id, file) => (file ? `packs/${id}/${file}` : `packs/${id}.mqpack`);

/** Thrown through the C code to leave it. With no `status`, the program lives on in frames. */
export class Departure extends Error {
    /** @param {number} [status] */
    constructor(status) {
        super("the program has left main()");
        this.status = status;
    }
}

const WASI_OK = 0;
const WASI_BAD_FILE = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Program {
    /** @type {Uint8Array} */
    #answer = new Uint8Array();

    /** @param {Surroundings} surroundings */
    constructor(surroundings) {
        this.surroundings = surroundings;
        this.exports = /** @type {Exports} */ ({});
    }

    /**
     * A view of the program's memory, good until the program next runs.
     * @param {number} address
     * @param {number} [size] to the end by default
     */
    bytes(address, size) {
        return new Uint8Array(this.exports.memory.buffer, address >>> 0, size);
    }

    /** @param {number} address of a C string */
    string(address) {
        const rest = this.bytes(address);
        return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    }

    /**
     * Keeps bytes for host_take_answer(), and returns their size.
     * @param {Uint8Array | string} answer
     */
    answer(answer) {
        this.#answer = typeof answer === "string" ? encoder.encode(answer) : answer;
        return this.#answer.length;
    }

    /**
     * Calls main(). An import that `modules` lacks throws when it is called.
     * @param {WebAssembly.Module} module
     * @param {Record<string, WebAssembly.ModuleImports>} modules
     * @returns {Promise<number | undefined>} the exit status, unless it has opened its window
     */
    async run(module, modules) {
        /** @type {Record<string, WebAssembly.ModuleImports>} */
        const imports = {
            ...modules,
            program: this.#imports(),
            wasi_snapshot_preview1: this.#wasi(),
        };
        for (const { module: group, name } of WebAssembly.Module.imports(module)) {
            (imports[group] ??= {})[name] ??= () => {
                throw new Error(`${group}.${name} is not available here`);
            };
        }
        const instance = await WebAssembly.instantiate(module, imports);
        this.exports = /** @type {Exports} */ (instance.exports);
        try {
            this.exports._initialize();
            return this.exports.main();
        } catch (error) {
            if (error instanceof Departure) return error.status;
            throw error;
        }
    }

    #imports() {
        return {
            takeAnswer: (/** @type {number} */ to) => this.bytes(to).set(this.#answer),
            download: (/** @type {number} */ id, /** @type {number} */ file) => {
                const bytes = this.surroundings.download(
                    downloadName(this.string(id), this.string(file)),
                );
                return bytes ? this.answer(bytes) : -1;
            },
        };
    }

    /** @returns {Record<string, (...args: number[]) => number>} */
    #wasi() {
        const args = this.surroundings.args.map((arg) => encoder.encode(`${arg}\0`));
        const memory = () => new DataView(this.exports.memory.buffer);
        /** @type {(address: number, value: number) => number} */
        const put = (address, value) => {
            memory().setUint32(address, value, true);
            return WASI_OK;
        };
        return {
            args_sizes_get(count, size) {
                put(count, args.length);
                return put(
                    size,
                    args.reduce((sum, arg) => sum + arg.length, 0),
                );
            },
            args_get: (pointers, text) => {
                for (const [i, arg] of args.entries()) {
                    put(pointers + 4 * i, text);
                    this.bytes(text).set(arg);
                    text += arg.length;
                }
                return WASI_OK;
            },
            environ_sizes_get: (count, size) => put(count, 0) || put(size, 0),
            fd_write: (stream, pieces, count, written) => {
                let total = 0;
                for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
                    const size = memory().getUint32(piece + 4, true);
                    this.surroundings.print(
                        stream,
                        this.bytes(memory().getUint32(piece, true), size),
                    );
                    total += size;
                }
                return put(written, total);
            },
            fd_read: (_stream, _pieces, _count, read) => put(read, 0),
            fd_fdstat_get: () => WASI_BAD_FILE,
            fd_prestat_get: () => WASI_BAD_FILE,
            fd_seek: () => WASI_BAD_FILE,
            fd_close: () => WASI_OK,
            clock_time_get(_clock, _precision, nanoseconds) {
                memory().setBigUint64(nanoseconds, BigInt(Date.now()) * 1000000n, true);
                return WASI_OK;
            },
            proc_exit(status) {
                throw new Departure(status);
            },
        };
    }
}
