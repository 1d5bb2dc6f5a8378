// A transparent element over each of the app's widgets, for screen readers, voice control and
// tests. Pointers and keys go to the app as they would without them.

/** @import { Events } from "./events.js" */
import { element } from "./elements.js";

/**
 * An mq_widget, with its place in the page's pixels.
 * @typedef {{id: number, role: number, name: string, value: string, now: number, least: number,
 *   most: number, on: boolean, disabled: boolean, focused: boolean, x: number, y: number,
 *   width: number, height: number}} Widget
 */

/** @type {(widget: Widget) => Record<string, unknown>} */
const range = ({ now, least, most, value }) => ({
    "aria-valuenow": now,
    "aria-valuemin": least,
    "aria-valuemax": most,
    "aria-valuetext": value,
});

/**
 * By mq_widget_role. A choice is a slider, which screen readers step with Left and Right, as the app does.
 * @type {{tag: string, role?: string, state?: (widget: Widget) => Record<string, unknown>}[]}
 */
const KINDS = [
    {
        tag: "div",
        role: "button",
        state: ({ on, value }) => ({ "aria-current": on || "", "aria-description": value }),
    },
    { tag: "div", role: "switch", state: ({ on }) => ({ "aria-checked": on }) },
    { tag: "div", role: "slider", state: range },
    { tag: "div", role: "slider", state: range },
    {
        tag: "input",
        state: () => ({ autocomplete: "off", spellcheck: false, enterkeyhint: "done" }),
    },
    { tag: "h2" },
    { tag: "p" },
];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
/** The keys that leave a text box. */
const APP_KEYS = ["Escape", "Tab", "ArrowUp", "ArrowDown"];
// A click this soon after a pointer's release is that same press, which the app has had.
const CLICK_MS = 700;

/** One widget's element. */
class Overlay {
    /** Texts sent to the app that it has not yet shown back. @type {string[]} */
    #typed = [];
    #isComposing = false;
    #place = "";

    /**
     * @param {Widget} widget
     * @param {Events} events
     */
    constructor(widget, events) {
        const { tag, role } = KINDS[widget.role];
        const node = (this.node = document.createElement(tag));
        this.widget = { ...widget, value: "" };
        if (role) Object.assign(node, { tabIndex: 0 }).setAttribute("role", role);
        if (!(node instanceof HTMLInputElement)) return;
        const send = () => {
            const characters = [...node.value];
            const { most } = this.widget;
            if (!this.#isComposing && most > 0 && characters.length > most) {
                node.value = characters.slice(0, most).join("");
            }
            this.#typed.push(node.value);
            events.widget("widget_text", widget.id, 0, node.value);
        };
        node.addEventListener("input", send);
        node.addEventListener("compositionstart", () => (this.#isComposing = true));
        node.addEventListener("compositionend", () => {
            this.#isComposing = false;
            send();
        });
    }

    /** @param {Widget} widget */
    update(widget) {
        const { node } = this;
        const { state } = KINDS[widget.role];
        const { name, value, x, y, width, height } = widget;
        if (state) {
            const all = { "aria-label": name, "aria-disabled": widget.disabled || "" };
            for (const [key, setting] of Object.entries({ ...all, ...state(widget) })) {
                if (setting === "") node.removeAttribute(key);
                else if (node.getAttribute(key) !== `${setting}`) {
                    node.setAttribute(key, `${setting}`);
                }
            }
        } else {
            const text = value ? `${name} ${value}` : name;
            if (node.textContent !== text) node.textContent = text;
        }
        if (node instanceof HTMLInputElement && value !== this.widget.value) {
            const echo = this.#typed.indexOf(value);
            this.#typed.splice(0, echo < 0 ? Infinity : echo + 1);
            if (echo < 0 && !this.#isComposing) node.value = value;
        }
        // What is scrolled out of sight keeps a pixel, or a screen reader would not stop at it.
        const isShown = width > 0 && height > 0;
        const place = isShown
            ? `left:${x}px;top:${y}px;width:${width}px;height:${height}px`
            : "left:0;top:0;width:1px;height:1px;pointer-events:none";
        if (place !== this.#place) node.style.cssText = this.#place = place;
        this.widget = widget;
    }
}

export class Widgets {
    #holder = element("widgets", HTMLElement);
    /** By id and role. @type {Map<string, Overlay>} */
    #overlays = new Map();
    /** The one that the app has focused. @type {Overlay | undefined} */
    #focused;
    #lastRelease = -Infinity;
    #events;

    /**
     * @param {Events} events
     * @param {AbortSignal} signal
     */
    constructor(events, signal) {
        this.#events = events;
        const options = { signal };
        const holder = this.#holder;
        window.addEventListener("pointerup", (e) => (this.#lastRelease = e.timeStamp), options);
        holder.addEventListener("click", (event) => this.#onClick(event), options);
        holder.addEventListener("keydown", (event) => this.#onKey(event), options);
        holder.addEventListener(
            "focusin",
            (event) => {
                const overlay = this.#at(event);
                if (overlay && overlay !== this.#focused) {
                    events.widget("widget_focus", overlay.widget.id);
                }
            },
            options,
        );
    }

    get hasTextBox() {
        return this.#holder.querySelector("input") !== null;
    }

    /** @param {Event} event */
    #at(event) {
        return [...this.#overlays.values()].find(({ node }) => node === event.target);
    }

    /** @param {MouseEvent} event */
    #onClick(event) {
        const overlay = this.#at(event);
        const isPointers = event.isTrusted && event.timeStamp - this.#lastRelease < CLICK_MS;
        if (overlay?.node.hasAttribute("role") && !isPointers) {
            this.#events.widget("widget_press", overlay.widget.id);
        }
    }

    /** Keeps from the app the keys that are an element's own. @param {KeyboardEvent} event */
    #onKey(event) {
        const overlay = this.#at(event);
        if (overlay?.node instanceof HTMLInputElement) {
            if (APP_KEYS.includes(event.key) && !event.isComposing) return;
            event.stopPropagation();
            if (event.key === "Enter" && !event.isComposing && !event.repeat) {
                this.#events.widget("widget_press", overlay.widget.id);
            }
        } else if (overlay?.node.matches("[role=slider]") && overlay !== this.#focused) {
            if (!STEPS[event.key]) return;
            event.stopPropagation();
            this.#events.widget("widget_step", overlay.widget.id, STEPS[event.key]);
        }
    }

    /** @param {Widget[]} widgets where one that has not changed is the same object */
    show(widgets) {
        const old = this.#overlays;
        this.#overlays = new Map();
        for (const widget of widgets) {
            const key = `${widget.id} ${widget.role}`;
            const overlay = old.get(key) ?? new Overlay(widget, this.#events);
            if (overlay.widget !== widget) overlay.update(widget);
            this.#overlays.set(key, overlay);
        }
        for (const [key, { node }] of old) if (!this.#overlays.has(key)) node.remove();
        // Only what is out of place is moved, since moving an element takes its focus.
        let next = this.#holder.firstChild;
        for (const { node } of this.#overlays.values()) {
            if (node === next) next = node.nextSibling;
            else this.#holder.insertBefore(node, next);
        }

        const before = this.#focused;
        this.#focused = [...this.#overlays.values()].find(({ widget }) => widget.focused);
        if (this.#focused === before) return;
        if (this.#focused) this.#focused.node.focus({ preventScroll: true });
        else before?.node.blur();
    }
}

/**
 * @param {string} text
 * @param {boolean} urgent
 */
export function announce(text, urgent) {
    // A new node, so that the same words are said again.
    const line = Object.assign(document.createElement("p"), { textContent: text });
    element(urgent ? "urgent" : "polite", HTMLElement).replaceChildren(line);
}
