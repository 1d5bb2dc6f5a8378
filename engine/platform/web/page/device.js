// What the page can ask of the phone or computer that it is on.

// The values of mq_activity, and the bits of host_traits().
export const ACTIVITY = { busy: 0, playing: 1, atRest: 2 };
const TRAITS = { noFullscreen: 1, reducedMotion: 2, touchFirst: 4 };
const RUMBLE = 0.5;

export class Device {
    #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    #coarsePointer = matchMedia("(pointer: coarse)");
    #wantsFullscreen = false;
    #isPlaying = false;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    #wakeLock;
    #hasAskedToPersist = false;

    /** The player left full screen by the browser's own means, which the app never hears of. */
    onFullscreenLost = () => {};
    onTraitsChanged = () => {};

    constructor() {
        document.addEventListener("fullscreenchange", () => {
            if (!document.fullscreenElement && this.#wantsFullscreen) this.onFullscreenLost();
            this.#wantsFullscreen = Boolean(document.fullscreenElement);
        });
        // A hidden page loses its lock.
        document.addEventListener("visibilitychange", () => this.#holdWakeLock());
        for (const query of [this.#reducedMotion, this.#coarsePointer]) {
            query.addEventListener("change", () => this.onTraitsChanged());
        }
    }

    get traits() {
        return (
            (document.fullscreenEnabled ? 0 : TRAITS.noFullscreen) |
            (this.#reducedMotion.matches ? TRAITS.reducedMotion : 0) |
            (this.#coarsePointer.matches ? TRAITS.touchFirst : 0)
        );
    }

    /** @param {boolean} on */
    setFullscreen(on) {
        if (on === Boolean(document.fullscreenElement)) return;
        this.#wantsFullscreen = on;
        if (!on) document.exitFullscreen().catch(console.warn);
        else if (navigator.userActivation?.isActive !== false) {
            document.documentElement.requestFullscreen?.().catch(console.warn);
        }
    }

    /** @param {boolean} isPlaying */
    setPlaying(isPlaying) {
        if (isPlaying === this.#isPlaying) return;
        this.#isPlaying = isPlaying;
        this.#holdWakeLock();
        // Firefox puts the question to the player: so only once there is progress, and not in play.
        if (!isPlaying && !this.#hasAskedToPersist) {
            this.#hasAskedToPersist = true;
            navigator.storage?.persist?.().catch(console.warn);
        }
    }

    #holdWakeLock() {
        this.#wakeLock?.then((lock) => lock?.release());
        this.#wakeLock =
            this.#isPlaying && !document.hidden
                ? navigator.wakeLock?.request("screen").catch(console.warn)
                : undefined;
    }

    /**
     * @param {number} duration in milliseconds
     * @param {Gamepad} [pad] shaken in place of the phone
     */
    vibrate(duration, pad) {
        const effect = { duration, strongMagnitude: RUMBLE, weakMagnitude: RUMBLE };
        if (pad) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(console.warn);
        else if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(duration);
    }

    /** At a computer, a QR code and the clipboard serve better than its share sheet. */
    get canShare() {
        return "share" in navigator && this.#coarsePointer.matches;
    }

    /**
     * @param {string} text
     * @param {string} url
     */
    share(text, url) {
        navigator.share({ text, url }).catch(console.warn);
    }
}
