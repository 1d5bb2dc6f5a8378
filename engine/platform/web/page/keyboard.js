// Keys by position, what the layout prints on them, typed text and the clipboard.

/** @import { Events } from "./events.js" */

// A key's `code` is its mq_scancode_name() but for case, underscores and these.
/** @type {[RegExp, string][]} */
const RENAMINGS = [
    [/^(Key|Digit|Arrow)/, ""],
    [/^(\w+)(Left|Right)$/, "$2$1"],
    [/^Numpad/, "Keypad"],
    [/Control$/, "Ctrl"],
    [/Meta$/, "Super"],
    [/Add$/, "Plus"],
    [/Subtract$/, "Minus"],
    [/Decimal$/, "Period"],
    [/^Equal$/, "Equals"],
    [/^Quote$/, "Apostrophe"],
    [/^Backquote$/, "Grave"],
    [/^Intl/, "Iso"],
    [/^ContextMenu$/, "Menu"],
];
const MODIFIERS = { shift: 1, ctrl: 2, alt: 4 };
// What the hidden field always holds, so that a phone's keyboard has something to delete.
const PADDING = "\u200b\u200b";
const MODIFIER_KEYS = ["Shift", "Control", "Alt", "Meta"];

/** @param {string} code */
const nameOf = (code) =>
    RENAMINGS.reduce((name, [from, to]) => name.replace(from, to), code).toLowerCase();

export class Keyboard {
    /** The character that each key types, by name. @type {Map<string, number>} */
    #layout = new Map();
    #field;
    /** The keys that are down, but for modifiers. @type {Set<string>} */
    #held = new Set();
    #typing = false;
    #clipboard = "";

    /** @param {HTMLInputElement} field an invisible one, which brings up a phone's keyboard */
    constructor(field) {
        this.#field = field;
        // Where the browser will not tell the layout, each key is learnt as it is pressed.
        /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (
            navigator
        ).keyboard
            ?.getLayoutMap()
            .then(
                (layout) => layout.forEach((typed, code) => this.#learn(code, typed)),
                console.warn,
            );
    }

    /**
     * @param {string} code
     * @param {string} typed
     */
    #learn(code, typed) {
        if (typed.length === 1) this.#layout.set(nameOf(code), typed.toLowerCase().charCodeAt(0));
    }

    /** @param {string} name an mq_scancode_name() */
    typedBy(name) {
        return this.#layout.get(name.replaceAll("_", "")) ?? 0;
    }

    /** @param {boolean} on */
    setTyping(on) {
        if (on === this.#typing) return;
        this.#typing = on;
        Object.assign(this.#field, { value: PADDING, hidden: !on });
        if (on) this.#field.focus({ preventScroll: true });
    }

    get clipboard() {
        return this.#clipboard;
    }

    set clipboard(text) {
        this.#clipboard = text;
        navigator.clipboard?.writeText(text).catch(console.warn);
    }

    /**
     * @param {Events} events
     * @param {AbortSignal} signal
     */
    listen(events, signal) {
        const options = { signal };
        window.addEventListener(
            "keydown",
            (event) => this.#onKey(events, "key_down", event),
            options,
        );
        window.addEventListener("keyup", (event) => this.#onKey(events, "key_up", event), options);
        this.#field.addEventListener("compositionend", () => this.#takeText(events), options);
        this.#field.addEventListener(
            "input",
            (event) => (event instanceof InputEvent && event.isComposing) || this.#takeText(events),
            options,
        );
        // This comes between Ctrl+V and the frame in which the app asks for the clipboard.
        window.addEventListener(
            "paste",
            (event) => {
                if (event.target instanceof HTMLInputElement && event.target !== this.#field)
                    return;
                this.#clipboard = event.clipboardData?.getData("text") ?? "";
                event.preventDefault();
            },
            options,
        );
        // A phone shows its keyboard only for a focus that comes within a gesture.
        window.addEventListener("click", () => this.#typing && this.#field.focus(), options);
    }

    /**
     * @param {Events} events
     * @param {string} type
     * @param {KeyboardEvent} event
     */
    #onKey(events, type, event) {
        if (event.isComposing) return;
        const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
        if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) {
            this.#learn(event.code, event.key);
        }
        const name = nameOf(event.code || event.key);
        const modifiers =
            (event.shiftKey ? MODIFIERS.shift : 0) |
            (command ? MODIFIERS.ctrl : 0) |
            (event.altKey ? MODIFIERS.alt : 0);
        const numLockOff = event.code.startsWith("Numpad") && event.key.length > 1;
        events.key(type, name, this.typedBy(name), modifiers, event.repeat, numLockOff);
        if (type === "key_up") this.#held.delete(name);
        else if (!MODIFIER_KEYS.includes(event.key)) this.#held.add(name);
        // macOS reports no release while Command is down, so nothing is held from then on.
        if (event.metaKey || event.key === "Meta") {
            for (const held of this.#held) events.key("key_up", held, 0, modifiers, false);
            this.#held.clear();
        }

        const typesText = this.#typing && ([...event.key].length === 1 || event.key === "Dead");
        const isAlt = event.altKey && event.key !== "Alt" && event.key !== "Enter";
        const isBrowsers = command || isAlt || event.code === "F5" || event.key === "Unidentified";
        if (!typesText && !isBrowsers) event.preventDefault();
    }

    /** @param {Events} events */
    #takeText(events) {
        const { value } = this.#field;
        this.#field.value = PADDING;
        // After Ctrl+A or Home, what is typed replaces the padding or goes before it.
        const text = value.replaceAll(PADDING[0], "");
        if (text) events.send("text", text);
        else if (value !== PADDING) {
            events.key("key_down", "backspace", 0, 0, false);
            events.key("key_up", "backspace", 0, 0, false);
        }
    }
}
