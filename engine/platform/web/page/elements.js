// The fixed parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
    return found;
}

/** Covers the game with a message and a way back to the launcher. @param {string} message */
export function showEnd(message) {
    element("message", HTMLElement).textContent = message;
    document.body.dataset.state = "ended";
}

/**
 * Shows a line over the game, or takes that line away.
 * @param {string} message
 * @param {boolean} shown
 */
export function showTrouble(message, shown) {
    const line = element("trouble", HTMLElement);
    if (shown !== (line.textContent === message)) line.textContent = shown ? message : "";
}
