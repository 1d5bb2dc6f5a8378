// The mouse and fingers. Pointer events alone are used, so a tap is never also a click.

/** @import { Events } from "./events.js" */

// The bits of an event's `buttons` are in the order of mq_mouse_button.
const MOUSE_BUTTONS = 5;
// By deltaMode: the pixels, lines or pages in a notch of the wheel.
const NOTCH = [100, 3, 1];
const EVENT_NAMES = /** @type {const} */ ([
    ["pointerdown", "pointer_down"],
    ["pointermove", "pointer_move"],
    ["pointerup", "pointer_up"],
    ["pointercancel", "pointer_up"],
]);

/** A real input has its own caret, selection and menu. @param {Event} event */
const isInTextBox = (event) => event.target instanceof HTMLInputElement;

/**
 * @param {HTMLElement} stage holds the canvas and the widgets' elements
 * @param {HTMLCanvasElement} canvas
 * @param {Events} events
 * @param {AbortSignal} signal
 */
export function listenToPointers(stage, canvas, events, signal) {
    const options = { signal, passive: false };
    let held = 0;
    /** @type {Map<number, number[]>} */
    const places = new Map();

    /** @type {(event: PointerEvent, name: string) => void} */
    const onPointer = (event, name) => {
        if (name === "pointer_down" && isInTextBox(event)) return;
        const cancelled = event.type === "pointercancel";
        const box = canvas.getBoundingClientRect();
        // A cancelled pointer has no place of its own.
        const [x, y] = (cancelled && places.get(event.pointerId)) || [
            ((event.clientX - box.left) * canvas.width) / box.width,
            ((event.clientY - box.top) * canvas.height) / box.height,
        ];
        if (name === "pointer_up") places.delete(event.pointerId);
        else places.set(event.pointerId, [x, y]);
        // By the stage, since a widget's element may be gone before the finger is.
        if (name === "pointer_down" && event.isTrusted) stage.setPointerCapture(event.pointerId);
        if (event.pointerType === "touch") {
            events.touch(name, x, y, event.pointerId, cancelled);
            return;
        }
        // A second button comes as a move, so presses are read from what is held.
        events.mouse("pointer_move", x, y, 0);
        if (isInTextBox(event)) return;
        for (let button = 0; button < MOUSE_BUTTONS; button++) {
            const bit = 1 << button;
            if ((held ^ event.buttons) & bit) {
                events.mouse(
                    event.buttons & bit ? "pointer_down" : "pointer_up",
                    x,
                    y,
                    button,
                    cancelled,
                );
            }
        }
        held = event.buttons;
    };
    for (const [type, name] of EVENT_NAMES) {
        stage.addEventListener(type, (event) => onPointer(event, name), options);
    }

    stage.addEventListener(
        "wheel",
        (event) => {
            if (event.ctrlKey) return; // the browser's zoom
            event.preventDefault();
            const notch = NOTCH[event.deltaMode];
            events.wheel(event.deltaX / notch, -event.deltaY / notch);
        },
        options,
    );
    stage.addEventListener(
        "contextmenu",
        (event) => isInTextBox(event) || event.preventDefault(),
        options,
    );
    // Keeps the focus in the text field while there is one, and the back button from leaving.
    for (const type of ["mousedown", "mouseup"]) {
        stage.addEventListener(
            type,
            (event) => {
                if (!isInTextBox(event)) event.preventDefault();
                window.focus();
            },
            options,
        );
    }
}
