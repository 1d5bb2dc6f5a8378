// The address and the Back button.
//
// The app has two entries in the tab's history: a base, and above it a guard for as long as there
// is a screen to go back from. So Back is heard as a step from the guard to the base, after which
// the page steps forward again. It does not push anew, since browsers skip an entry that was pushed
// with no gesture since the last Back.

/** @typedef {{pair: number, isGuard: boolean}} Entry */

export const currentAddress = () => location.hash.slice(1);

/** The first name in an address, as mq_address_place(). @param {string} address */
export const placeOf = (address) => address.split(/[&=]/)[0].toLowerCase();

export class AppHistory {
    #entry = this.#adopt();
    #shown = currentAddress();
    #wanted = { address: this.#shown, canGoBack: this.#entry.isGuard };
    #isStepping = false;
    #guardIsAhead = false;

    onBack = () => {};
    /** @type {(address: string) => void} */
    onAddress = () => {};

    constructor() {
        window.addEventListener("popstate", () => this.#onStep());
    }

    /** @returns {Entry} the current entry, which becomes a base if the player has just made it */
    #adopt() {
        if (!history.state?.pair) history.replaceState({ pair: Math.random(), isGuard: false }, "");
        return history.state;
    }

    #onStep() {
        const left = this.#entry;
        this.#entry = this.#adopt();
        this.#shown = currentAddress();
        const isSamePair = left.pair === this.#entry.pair;
        const wasOurs = this.#isStepping && isSamePair;
        this.#isStepping = false;
        this.#guardIsAhead = !wasOurs && isSamePair && left.isGuard && !this.#entry.isGuard;
        if (wasOurs) this.#catchUp();
        else if (this.#guardIsAhead) this.onBack();
        else this.onAddress(this.#shown);
    }

    /**
     * @param {string} address
     * @param {boolean} canGoBack
     */
    set(address, canGoBack) {
        this.#wanted = { address, canGoBack };
        if (!this.#isStepping) this.#catchUp();
    }

    #catchUp() {
        const { address, canGoBack } = this.#wanted;
        const url = () => location.pathname + location.search + (address && `#${address}`);
        if (canGoBack === this.#entry.isGuard) {
            if (address !== this.#shown) history.replaceState(this.#entry, "", url());
            this.#shown = address;
        } else if (canGoBack && !this.#guardIsAhead) {
            history.pushState((this.#entry = { ...this.#entry, isGuard: true }), "", url());
            this.#shown = address;
        } else {
            this.#isStepping = true;
            history.go(canGoBack ? 1 : -1);
        }
        this.#guardIsAhead = false;
    }
}
