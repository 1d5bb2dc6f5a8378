// Pads, which a browser reports only when asked.

/** @import { Events } from "./events.js" */

const MAX_PADS = 4;
const STICK_AXES = 4;
// For each mq_pad_button up to the triggers, its index in the Gamepad API's standard mapping.
const BUTTONS = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const TRIGGERS = [6, 7];
// By mq_pad_family. A pad's id holds its maker's USB number.
const FAMILIES = [/xbox|045e/i, /054c|dualshock|dualsense/i, /057e|pro controller/i];

export class Pads {
    /** @type {Set<number>} */
    #known = new Set();
    family = 0;

    get arePlugged() {
        return this.#known.size > 0;
    }

    /**
     * Sends every button and axis; the queue keeps the changes.
     * @param {Events} events
     * @returns {boolean} whether a button is held
     */
    poll(events) {
        // A frame may be forbidden them, and then asking throws.
        /** @type {(Gamepad | null)[]} */
        let pads;
        try {
            pads = navigator.getGamepads();
        } catch {
            return false;
        }
        let pressed = false;
        for (let slot = 0; slot < MAX_PADS; slot++) {
            const pad = pads[slot];
            if (!pad?.connected) {
                if (this.#known.delete(slot)) events.pad("pad_removed", slot);
                continue;
            }
            if (!this.#known.has(slot)) events.pad("pad_added", slot);
            this.#known.add(slot);
            if (!document.hasFocus()) continue;
            this.#report(events, slot, pad);
            if (pad.buttons.some((button) => button.pressed)) {
                pressed = true;
                this.family = Math.max(
                    FAMILIES.findIndex((family) => family.test(pad.id)),
                    0,
                );
            }
        }
        return pressed;
    }

    /**
     * @param {Events} events
     * @param {number} slot
     * @param {Gamepad} pad
     */
    #report(events, slot, pad) {
        for (const [button, index] of BUTTONS.entries()) {
            events.pad(pad.buttons[index]?.pressed ? "pad_down" : "pad_up", slot, button);
        }
        // In an unknown layout, any axis past the first stick may be a trigger that rests at -1.
        for (let axis = 0; axis < (pad.mapping === "standard" ? STICK_AXES : 2); axis++) {
            events.pad("pad_axis", slot, axis, pad.axes[axis] ?? 0);
        }
        for (const [i, index] of TRIGGERS.entries()) {
            events.pad("pad_axis", slot, STICK_AXES + i, pad.buttons[index]?.value ?? 0);
        }
    }
}
