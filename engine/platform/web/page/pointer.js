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

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Events} events
 * @param {AbortSignal} signal
 */
export function listenToPointers(canvas, events, signal) {
    const options = { signal, passive: false };
    let held = 0;

    /** @type {(event: PointerEvent, name: string) => void} */
    const onPointer = (event, name) => {
        const box = canvas.getBoundingClientRect();
        const x = ((event.clientX - box.left) * canvas.width) / box.width;
        const y = ((event.clientY - box.top) * canvas.height) / box.height;
        if (name === "pointer_down") canvas.setPointerCapture(event.pointerId);
        if (event.pointerType === "touch") {
            events.touch(name, x, y, event.pointerId);
            return;
        }
        // A second button comes as a move, so presses are read from what is held.
        events.mouse("pointer_move", x, y, 0);
        for (let button = 0; button < MOUSE_BUTTONS; button++) {
            const bit = 1 << button;
            if ((held ^ event.buttons) & bit) {
                events.mouse(event.buttons & bit ? "pointer_down" : "pointer_up", x, y, button);
            }
        }
        held = event.buttons;
    };
    for (const [type, name] of EVENT_NAMES) {
        canvas.addEventListener(type, (event) => onPointer(event, name), options);
    }

    canvas.addEventListener(
        "wheel",
        (event) => {
            if (event.ctrlKey) return; // the browser's zoom
            event.preventDefault();
            const notch = NOTCH[event.deltaMode];
            events.wheel(event.deltaX / notch, -event.deltaY / notch);
        },
        options,
    );
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // Keeps the focus in the text field while there is one, and the back button from leaving.
    for (const type of ["mousedown", "mouseup"]) {
        canvas.addEventListener(
            type,
            (event) => {
                event.preventDefault();
                window.focus();
            },
            options,
        );
    }
}
