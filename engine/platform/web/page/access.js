// The program's side of widgets.js and glyphs.js: the imports that access.c calls.

/** @import { Program } from "./program.js" */
/** @import { Widget } from "./widgets.js" */
import { Glyphs } from "./glyphs.js";
import { announce } from "./widgets.js";

/**
 * @param {Program} program
 * @param {(widgets: Widget[]) => void} show
 * @returns {Record<string, (...args: number[]) => unknown>}
 */
export function accessImports(program, show) {
    const glyphs = new Glyphs();
    /** @type {Widget[]} */
    const widgets = [];
    return {
        setWidget(index, id, role, name, value, now, least, most, on, disabled, focused, ...place) {
            const [x, y, width, height] = place;
            widgets[index] = {
                ...{ id, role, now, least, most, x, y, width, height },
                ...{ name: program.string(name), value: program.string(value) },
                ...{ on: Boolean(on), disabled: Boolean(disabled), focused: Boolean(focused) },
            };
        },
        showWidgets(count) {
            widgets.length = count;
            show(widgets);
        },
        announce: (text, urgent) => announce(program.string(text), Boolean(urgent)),
        measureGlyph: (character) => glyphs.measure(character),
        drawGlyph: (character, em, x, y, width, height, alpha) =>
            glyphs.draw(
                character,
                em,
                { x, y, width, height },
                program.bytes(alpha, width * height),
            ),
    };
}
