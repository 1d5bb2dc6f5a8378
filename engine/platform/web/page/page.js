// The page's entry point: it fetches the program, joins it to the browser and starts it.

import { Downloads } from "./downloads.js";
import { now } from "./events.js";
import { fileImports } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { listenToPointers } from "./pointer.js";
import { Departure, downloadName, Program } from "./program.js";
import { Screen } from "./screen.js";
import { BrowserStorage, DROP_FOLDER } from "./storage.js";
import { listenForFiles, offerFile, readFile } from "./transfers.js";

const CURSORS = ["default", "none", "pointer", "text", "move"]; // by mq_cursor
const OPTIONS = ["level", "seed"];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
    return found;
}

const canvas = element("screen", HTMLCanvasElement);
const picker = element("picker", HTMLInputElement);
const progress = element("progress", HTMLProgressElement);

const isShared = (/** @type {string} */ name) => /^packs\/(font-.*|cabinet)\.mqpack$/.test(name);

/**
 * "#wave&level=3" is `marquee wave --level 3`; an address that names no game is the launcher.
 * @param {Downloads} downloads
 */
function argumentsInAddress(downloads) {
    const parts = new URLSearchParams(location.hash.slice(1).toLowerCase());
    const [game = ""] = parts.keys();
    if (!(downloadName(game) in downloads.manifest) || isShared(downloadName(game))) return [];
    const options = [...parts].filter(([name]) => OPTIONS.includes(name));
    return [game, ...options.flatMap(([name, value]) => [`--${name}`, value])];
}

/** Covers the game with a message and a way back to the launcher. @param {string} message */
function showEnd(message) {
    element("message", HTMLElement).textContent = message;
    document.body.dataset.state = "ended";
}

/** @param {unknown} error */
function showCrash(error) {
    reportError(error);
    showEnd(error instanceof Error ? error.message : String(error));
}

/** @param {boolean} on */
function setFullscreen(on) {
    if (on === Boolean(document.fullscreenElement)) return;
    if (!on) document.exitFullscreen().catch(console.warn);
    else if (navigator.userActivation?.isActive !== false) {
        document.documentElement.requestFullscreen?.().catch(console.warn);
    }
}

class Page {
    #screen = new Screen(canvas);
    #keyboard = new Keyboard(element("typing", HTMLInputElement));
    #downloads;
    #storage;
    #args;
    #program;
    #unfinishedLine = "";
    #lastLine = "";
    /** @type {Loop | undefined} */
    #loop;

    /**
     * @param {Downloads} downloads
     * @param {BrowserStorage} storage
     */
    constructor(downloads, storage) {
        this.#downloads = downloads;
        this.#storage = storage;
        this.#args = argumentsInAddress(downloads);
        this.#program = new Program({
            args: ["marquee", ...this.#args],
            download: (name) => downloads.peek(name),
            print: (_stream, bytes) => this.#print(new TextDecoder().decode(bytes)),
        });
        downloads.onProgress = (fraction, failing) => {
            progress.value = fraction;
            progress.hidden = fraction === 1;
            element("offline", HTMLElement).hidden = !failing;
        };
    }

    /** Logs each line, and keeps the last in case main() fails. @param {string} text */
    #print(text) {
        const lines = (this.#unfinishedLine + text).split("\n");
        this.#unfinishedLine = lines.pop() ?? "";
        for (const line of lines) console.log((this.#lastLine = line));
    }

    async start() {
        const downloads = this.#downloads;
        const needed = Object.keys(downloads.manifest).filter(
            (name) => isShared(name) || name === downloadName(this.#args[0]),
        );
        const [module] = await Promise.all([
            downloads.get("marquee.wasm").then((bytes) => WebAssembly.compile(bytes)),
            ...needed.map((name) => downloads.get(name)),
        ]);
        const status = await this.#program.run(module, {
            files: fileImports(this.#program, this.#storage),
            screen: this.#screen.imports(this.#program),
            page: this.#imports(),
        });
        if (status !== undefined) showEnd(this.#lastLine);
    }

    /**
     * @param {number} web
     * @param {boolean} hasAudio
     */
    #run(web, hasAudio) {
        const onEnd = (/** @type {unknown} */ crash) => {
            if (crash) showCrash(crash);
            else if (this.#args.length > 0) location.hash = "";
            else showEnd("Thanks for playing.");
        };
        const loop = (this.#loop = new Loop(this.#program, { web, hasAudio, canvas, onEnd }));
        this.#keyboard.listen(loop.events, loop.signal);
        listenToPointers(canvas, loop.events, loop.signal);
        listenForFiles(picker, (file) => this.#takeFile(loop, file).catch(console.warn));
        this.#screen.onReset = () => loop.events.send("render_reset");
        this.#storage.onFailure = (why) => loop.events.send("storage_failed", why);
        this.#downloads.onArrival = () => loop.redraw();
        document.body.dataset.state = "running";
    }

    /**
     * @param {Loop} loop
     * @param {File} file
     */
    async #takeFile(loop, file) {
        const path = `${DROP_FOLDER}/${file.name}`;
        this.#storage.set(path, await readFile(file));
        // It may be for any game.
        const packs = Object.keys(this.#downloads.manifest).filter((name) =>
            name.endsWith(".mqpack"),
        );
        await Promise.all(packs.map((name) => this.#downloads.get(name)));
        loop.events.send("drop", path);
    }

    /** @returns {Record<string, (...args: number[]) => unknown>} */
    #imports() {
        const program = this.#program;
        const keyboard = this.#keyboard;
        return {
            run: (web, hasAudio) => {
                this.#run(web, Boolean(hasAudio));
                throw new Departure();
            },
            setTitle(address) {
                const title = program.string(address);
                if (document.title !== title) document.title = title;
            },
            setFullscreen: (on) => setFullscreen(Boolean(on)),
            setCursor: (cursor) => (canvas.style.cursor = CURSORS[cursor]),
            setTextInput: (on) => keyboard.setTyping(Boolean(on)),
            setClipboard: (text) => (keyboard.clipboard = program.string(text)),
            clipboard: () => program.answer(keyboard.clipboard),
            typedBy: (name) => keyboard.typedBy(program.string(name)),
            padFamily: () => this.#loop?.pads.family ?? 0,
            now,
            unixSeconds: () => Date.now() / 1000,
            zoneSeconds: () => -60 * new Date().getTimezoneOffset(),
            random: () => crypto.getRandomValues(new Uint32Array(1))[0],
            offerFile: (name, data, size) =>
                offerFile(program.string(name), program.bytes(data, size).slice()),
            pickFile: () => picker.click(),
        };
    }
}

window.addEventListener("hashchange", () => location.reload());
Promise.all([Downloads.open(), BrowserStorage.open()])
    .then(([downloads, storage]) => new Page(downloads, storage).start())
    .catch(showCrash);
