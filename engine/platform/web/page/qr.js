// QR codes for engine/present/qr.c, by the library qrcode-generator, which the site carries.

/** @import { Program } from "./program.js" */

/**
 * @typedef {{addData: (text: string) => void, make: () => void, getModuleCount: () => number,
 *   isDark: (row: number, column: number) => boolean}} Code
 * @typedef {(version: number, correction: string) => Code} Library
 */

export const QR_LIBRARY = "qrcode.js";
const SMALLEST_VERSION = 0;

/** Call it where links are shown as codes, and not given to a share sheet. */
export function fetchQrLibrary() {
    document.head.append(Object.assign(document.createElement("script"), { src: QR_LIBRARY }));
}

/** @param {Program} program */
export const qrImports = (program) => ({
    /** Answers with a byte for each module, and gives the side: 0 until the library has come. */
    encode(/** @type {number} */ text) {
        const library = /** @type {{qrcode?: Library}} */ (window).qrcode;
        if (!library) return 0;
        const code = library(SMALLEST_VERSION, "L");
        code.addData(program.string(text));
        code.make();
        const side = code.getModuleCount();
        program.answer(
            new Uint8Array(side * side).map((_, i) =>
                Number(code.isDark(Math.floor(i / side), i % side)),
            ),
        );
        return side;
    },
});
