// The page's entry point: it fetches the program, joins it to the browser and starts it.

import { accessImports } from "./access.js";
import { callImports } from "./calls.js";
import { ACTIVITY, Device } from "./device.js";
import { Downloads } from "./downloads.js";
import { element, showEnd, showTrouble } from "./elements.js";
import { now } from "./events.js";
import { fileImports } from "./files.js";
import { AppHistory, currentAddress, placeOf } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { listenToPointers } from "./pointer.js";
import { Departure, downloadName, EDITOR_PROGRAM, GAMES_PROGRAM, Program } from "./program.js";
import { fetchQrLibrary, qrImports } from "./qr.js";
import { Screen } from "./screen.js";
import { BrowserStorage, DROP_FOLDER } from "./storage.js";
import { listenForFiles, offerFile, readFile } from "./transfers.js";
import { Updates } from "./updates.js";
import { Widgets } from "./widgets.js";

/**
 * What the build wrote into index.html. `apps` are the games that install with an icon of their own.
 * @typedef {{id: string, files: import("./downloads.js").Manifest, apps: string[]}} Release
 */

const CURSORS = ["default", "none", "pointer", "text", "move"]; // by mq_cursor
const TROUBLES = {
    download: "A download failed. Trying again…",
    picture: "The browser has lost the picture. Waiting for it to come back…",
    database: "The browser is not opening your replays. Your saves and scores are safe.",
};
const TROUBLE_SHOWN_MS = 10000;

/** @type {Release} */
const release = JSON.parse(element("release", HTMLScriptElement).text);
const stage = element("stage", HTMLElement);
const canvas = element("screen", HTMLCanvasElement);
const picker = element("picker", HTMLInputElement);
const progress = element("progress", HTMLProgressElement);

/** What the first frame waits for. Other fonts and the full pictures come as they are drawn. */
function firstDownloads() {
    const packs = ["cabinet", "font-play", "font-play-bold", placeOf(currentAddress())];
    // What the service worker has comes at once, so no draft need be seen.
    const folders = navigator.serviceWorker?.controller ? packs.map((id) => `packs/${id}/`) : [];
    const starts = [...packs.map((id) => downloadName(id)), ...folders];
    return Object.keys(release.files).filter((name) =>
        starts.some((start) => name.startsWith(start)),
    );
}

/** @param {string} address */
const programFor = (address) => (placeOf(address) === "edit" ? EDITOR_PROGRAM : GAMES_PROGRAM);

/** "Install" then installs that game, if it has its own icon. @param {string} address */
function offerApp(address) {
    const app = release.apps.find((id) => id === placeOf(address)) ?? "marquee";
    const manifest = element("manifest", HTMLLinkElement);
    if (manifest.getAttribute("href") === `${app}.webmanifest`) return;
    manifest.href = `${app}.webmanifest`;
    element("launch-icon", HTMLLinkElement).href = `icons/${app}-maskable-192.png`;
}

/** @param {unknown} error */
function showCrash(error) {
    reportError(error);
    showEnd(error instanceof Error ? error.message : String(error));
}

class Page {
    #screen = new Screen(canvas);
    #keyboard = new Keyboard(element("typing", HTMLInputElement));
    #downloads = new Downloads(release.files);
    #updates = new Updates(release.id);
    #device = new Device();
    #history = new AppHistory();
    #programName = programFor(currentAddress());
    #storage;
    #program;
    #unfinishedLine = "";
    #lastLine = "";
    #isLeaving = false;
    /** @type {Loop | undefined} */
    #loop;

    /** @type {Widgets | undefined} */
    #widgets;

    /** @param {BrowserStorage} storage */
    constructor(storage) {
        const downloads = this.#downloads;
        this.#storage = storage;
        this.#program = new Program({
            args: ["marquee"],
            download: (name) => downloads.peek(name),
            print: (_stream, bytes) => this.#print(new TextDecoder().decode(bytes)),
        });
        downloads.onProgress = (fraction, failing) => {
            progress.value = fraction;
            progress.hidden = fraction === 1;
            showTrouble(TROUBLES.download, failing);
        };
        downloads.onFailure = () => this.#updates.suspect().catch(console.warn);
    }

    /** Logs each line, and keeps the last in case main() fails. @param {string} text */
    #print(text) {
        const lines = (this.#unfinishedLine + text).split("\n");
        this.#unfinishedLine = lines.pop() ?? "";
        for (const line of lines) console.log((this.#lastLine = line));
    }

    async start() {
        const downloads = this.#downloads;
        const [module] = await Promise.all([
            downloads.get(this.#programName).then((bytes) => WebAssembly.compile(bytes)),
            ...firstDownloads().map((name) => downloads.get(name)),
        ]);
        const status = await this.#program.run(module, {
            files: fileImports(this.#program, this.#storage),
            screen: this.#screen.imports(this.#program),
            qr: qrImports(this.#program),
            calls: callImports(this.#program),
            page: this.#imports(),
            device: this.#deviceImports(),
            access: accessImports(this.#program, (widgets) => {
                // Once the frame is over: moving the focus makes events, and it is reading its own.
                queueMicrotask(() => this.#widgets?.show(widgets));
            }),
        });
        if (status !== undefined) showEnd(this.#lastLine);
        else this.#updates.install().catch(console.warn);
    }

    /**
     * @param {number} web
     * @param {boolean} hasAudio
     * @param {boolean} relaysAudio
     */
    #run(web, hasAudio, relaysAudio) {
        const mixer = relaysAudio ? this.#downloads.get("mixer.wasm") : undefined;
        const onEnd = (/** @type {unknown} */ crash) => {
            if (crash) showCrash(crash);
            else if (this.#programName === EDITOR_PROGRAM) this.#leaveFor("");
            else showEnd("Thanks for playing.");
        };
        const loop = (this.#loop = new Loop(this.#program, {
            web,
            hasAudio,
            canvas,
            mixer,
            onEnd,
        }));
        const { events, signal } = loop;
        this.#keyboard.listen(events, signal);
        this.#widgets = new Widgets(events, signal);
        listenToPointers(stage, canvas, events, signal);
        listenForFiles(picker, (file) => this.#takeFile(loop, file).catch(console.warn));
        this.#screen.onLoss = () => {
            showTrouble(TROUBLES.picture, true);
            events.interrupt();
        };
        this.#screen.onReset = () => {
            showTrouble(TROUBLES.picture, false);
            events.send("render_reset");
        };
        this.#device.onFullscreenLost = events.interrupt;
        this.#device.onTraitsChanged = () => loop.redraw();
        this.#history.onBack = () => events.send("back");
        this.#history.onAddress = (address) => {
            this.#isLeaving = programFor(address) !== this.#programName;
            if (this.#isLeaving) location.reload();
            else events.send("address", address);
        };
        if (currentAddress()) events.send("address", currentAddress());
        this.#storage.onFailure = (why) => loop.events.send("storage_failed", why);
        this.#downloads.onArrival = () => loop.redraw();
        if (!this.#device.canShare) fetchQrLibrary();
        document.body.dataset.state = "running";
    }

    /** Goes between the games and the editor, so that Back returns. @param {string} address */
    #leaveFor(address) {
        this.#isLeaving = true;
        queueMicrotask(() => (location.hash = address));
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
            run: (web, hasAudio, relaysAudio) => {
                this.#run(web, Boolean(hasAudio), Boolean(relaysAudio));
                throw new Departure();
            },
            setTitle(address) {
                const title = program.string(address);
                if (document.title !== title) document.title = title;
            },
            setFullscreen: (on) => this.#device.setFullscreen(Boolean(on)),
            setCursor: (cursor) => (stage.style.cursor = CURSORS[cursor]),
            setTextInput: (on) =>
                queueMicrotask(() => keyboard.setTyping(Boolean(on) && !this.#widgets?.hasTextBox)),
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

    /** @returns {Record<string, (...args: number[]) => unknown>} */
    #deviceImports() {
        const program = this.#program;
        const device = this.#device;
        return {
            traits: () => device.traits,
            site: () => program.answer(new URL("./", location.href).href),
            setAddress: (text, canGoBack) => {
                const address = program.string(text);
                if (this.#isLeaving) return;
                if (programFor(address) !== this.#programName) return this.#leaveFor(address);
                this.#history.set(address, Boolean(canGoBack));
                offerApp(address);
            },
            setActivity: (activity) => {
                device.setPlaying(activity === ACTIVITY.playing);
                this.#updates.setActivity(activity);
            },
            vibrate: (seconds) =>
                device.vibrate(Math.round(seconds * 1000), this.#loop?.pads.inHand),
            canShare: () => device.canShare,
            share: (text, link) => device.share(program.string(text), program.string(link)),
        };
    }
}

/** @param {boolean} isLate */
function showLateDatabase(isLate) {
    showTrouble(TROUBLES.database, isLate);
    if (isLate) setTimeout(() => showLateDatabase(false), TROUBLE_SHOWN_MS);
}

offerApp(currentAddress());
BrowserStorage.open(showLateDatabase)
    .then((storage) => new Page(storage).start())
    .catch(showCrash);
