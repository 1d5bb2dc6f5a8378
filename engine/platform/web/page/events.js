// The way into the program's event queue. Event names are those of mq_device_event_names.

/** @import { Program } from "./program.js" */

const encoder = new TextEncoder();

/** Seconds, on the clock that animation frames use too. */
export const now = () => performance.now() / 1000;

export class Events {
    /** @type {Map<string, number>} */
    #types = new Map();
    #program;
    #exports;
    #web;
    #wake;

    /**
     * @param {Program} program
     * @param {number} web
     * @param {() => void} wake asks for a frame
     */
    constructor(program, web, wake) {
        this.#program = program;
        this.#exports = program.exports;
        this.#web = web;
        this.#wake = wake;
    }

    /** @param {string} text */
    #pass(text) {
        const bytes = encoder.encode(text);
        this.#program.bytes(this.#exports.text(this.#web, bytes.length)).set(bytes);
    }

    /** @param {string} name */
    #type(name) {
        let type = this.#types.get(name);
        if (type === undefined) {
            this.#pass(name);
            this.#types.set(name, (type = this.#exports.eventType(this.#web)));
        }
        return type;
    }

    /** @type {(name: string, text?: string) => void} */
    send = (name, text = "") => {
        const type = this.#type(name);
        this.#pass(text);
        this.#exports.event(this.#web, type, now());
        this.#wake();
    };

    /** @type {(name: string, key: string, typed: number, modifiers: number, repeat: boolean,
     * numLockOff?: boolean) => void} */
    key = (name, key, typed, modifiers, repeat, numLockOff = false) => {
        const type = this.#type(name);
        this.#pass(key);
        this.#exports.key(this.#web, type, now(), typed, modifiers, repeat, numLockOff);
        this.#wake();
    };

    /** @type {(name: string, x: number, y: number, button: number, cancelled?: boolean) => void} */
    mouse = (name, x, y, button, cancelled = false) => {
        this.#exports.mouse(this.#web, this.#type(name), now(), x, y, button, cancelled);
        this.#wake();
    };

    /** @type {(name: string, x: number, y: number, id: number, cancelled: boolean) => void} */
    touch = (name, x, y, id, cancelled) => {
        this.#exports.touch(this.#web, this.#type(name), now(), x, y, id, cancelled);
        this.#wake();
    };

    /** @type {(name: string, id: number, value?: number, text?: string) => void} */
    widget = (name, id, value = 0, text = "") => {
        const type = this.#type(name);
        this.#pass(text);
        this.#exports.widget(this.#web, type, now(), id, value);
        this.#wake();
    };

    /** Has the app pause, as it does when the player looks away. */
    interrupt = () => {
        this.send("focus_lost");
        this.send("focus_gained");
    };

    /** @type {(right: number, up: number) => void} */
    wheel = (right, up) => {
        this.#exports.wheel(this.#web, now(), right, up);
        this.#wake();
    };

    /**
     * Pads are polled within a frame, so this asks for none.
     * @type {(name: string, pad: number, part?: number, value?: number) => void}
     */
    pad = (name, pad, part = 0, value = 0) => {
        this.#exports.pad(this.#web, this.#type(name), now(), pad, part, value);
    };
}
