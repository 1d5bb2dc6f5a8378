// Takes a new release, whole, at a moment when a restart costs the player nothing.

import { ACTIVITY } from "./device.js";

const CHECK_MS = 60 * 60 * 1000;

export class Updates {
    /** @type {ServiceWorkerRegistration | undefined} */
    #registration;
    #activity = ACTIVITY.busy;
    #isOutdated = false;
    #isLeaving = false;
    #release;

    /** @param {string} release this page's id */
    constructor(release) {
        this.#release = release;
    }

    /** Has worker.js fetch the whole site. Call it once the first game has what it needs. */
    async install() {
        const workers = navigator.serviceWorker;
        if (!workers) return;
        this.#registration = await workers.register("worker.js");
        // The worker in charge is told this page's release, and answers if it has another.
        workers.addEventListener("controllerchange", () => this.#consider());
        workers.addEventListener("message", () => {
            if (this.#activity === ACTIVITY.atRest) this.#restart();
        });
        workers.startMessages();
        document.addEventListener("visibilitychange", () => document.hidden || this.#check());
        setInterval(() => this.#check(), CHECK_MS);
        this.#consider();
    }

    /** @param {number} activity */
    setActivity(activity) {
        if (activity === this.#activity) return;
        this.#activity = activity;
        if (activity === ACTIVITY.atRest) this.#check();
        else this.#consider();
    }

    /** Call it when a file cannot be had: the host may have moved on, with no copy kept here. */
    async suspect() {
        const answer = await fetch("./?latest", { cache: "no-store" });
        const latest = /"id":"(\w+)"/.exec(await answer.text())?.[1];
        if (!latest || latest === this.#release) return;
        // Or its damaged cache would give this same release again.
        await (await navigator.serviceWorker?.getRegistration())?.unregister();
        this.#isOutdated = true;
        this.#consider();
    }

    #check() {
        this.#registration?.update().catch(() => {}); // as it does offline
        this.#consider();
    }

    #consider() {
        if (this.#isOutdated && this.#activity !== ACTIVITY.playing) this.#restart();
        else if (this.#activity === ACTIVITY.atRest) {
            navigator.serviceWorker?.controller?.postMessage(this.#release);
        }
    }

    /** The app saves as the page goes, and the address brings it back to the same place. */
    #restart() {
        if (!this.#isLeaving) location.reload();
        this.#isLeaving = true;
    }
}
