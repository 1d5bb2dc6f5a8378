// Pads, which a browser reports only when asked.

/** @import { Events } from "./events.js" */

const MAX_PADS = 4;
const STICK_AXES = 4;
// For each mq_pad_button up to the triggers, its index in the Gamepad API's standard mapping.
const BUTTONS = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const TRIGGERS = [6, 7];
const PAD_UP = 11; // MQ_PAD_UP
const PUSHED = 0.5;
const HAT_AT_REST = 1.1;
// By mq_pad_family. A pad's id holds its maker's USB number.
const FAMILIES = [/xbox|045e/i, /054c|dualshock|dualsense/i, /057e|pro controller/i];

/**
 * Which of a pad's axes is what. With no standard mapping it is told from where they rest: a
 * trigger at -1, a hat switch past 1, and a stick or a D-pad in the middle.
 * @param {Gamepad} pad
 */
function layoutOf(pad) {
    const further = pad.mapping === "standard" ? [] : [...pad.axes.keys()].slice(2);
    const triggers = further.filter((axis) => pad.axes[axis] < -PUSHED);
    const hat = further.find((axis) => pad.axes[axis] > HAT_AT_REST);
    const centred = further.filter((axis) => Math.abs(pad.axes[axis]) < PUSHED);
    const sticks = [0, 1, ...(pad.mapping === "standard" ? [2, 3] : centred.slice(0, 2))];
    return { sticks, triggers, hat, cross: centred.length >= 4 ? centred.slice(-2) : [] };
}

/**
 * Whether up, down, left and right are held, by a D-pad that comes as axes.
 * @param {Gamepad} pad
 * @param {ReturnType<typeof layoutOf>} layout
 */
function directionsOf({ axes }, { hat, cross }) {
    let [x = 0, y = 0] = cross.map((axis) => axes[axis]);
    if (hat !== undefined && axes[hat] < HAT_AT_REST) {
        // Eight places from -1 to 1, clockwise from up.
        const angle = ((axes[hat] + 1) * 7 * Math.PI) / 8;
        [x, y] = [Math.sin(angle), -Math.cos(angle)];
    }
    return [-y, y, -x, x].map((push) => push > PUSHED);
}

export class Pads {
    /** By slot. @type {Map<number, ReturnType<typeof layoutOf>>} */
    #known = new Map();
    /** The pad last pressed, until a key or a pointer is. @type {Gamepad | undefined} */
    inHand;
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
            const layout = this.#known.get(slot) ?? layoutOf(pad);
            this.#known.set(slot, layout);
            if (!document.hasFocus()) continue;
            this.#report(events, slot, pad, layout);
            if (pad.buttons.some((button) => button.pressed)) {
                pressed = true;
                this.inHand = pad;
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
     * @param {ReturnType<typeof layoutOf>} layout
     */
    #report(events, slot, pad, layout) {
        const directions = directionsOf(pad, layout);
        for (const [button, index] of BUTTONS.entries()) {
            const isDown = pad.buttons[index]?.pressed || directions[button - PAD_UP];
            events.pad(isDown ? "pad_down" : "pad_up", slot, button);
        }
        for (const [axis, index] of layout.sticks.entries()) {
            events.pad("pad_axis", slot, axis, pad.axes[index] ?? 0);
        }
        for (const [i, index] of TRIGGERS.entries()) {
            const pull =
                i in layout.triggers
                    ? (pad.axes[layout.triggers[i]] + 1) / 2
                    : pad.buttons[index]?.value;
            events.pad("pad_axis", slot, STICK_AXES + i, pull ?? 0);
        }
    }
}
