// Characters that the app's fonts lack, from the system's.

const MEASURING_EM = 100;

export class Glyphs {
    #pen = /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    );

    /** Its advance, in ems. @param {number} character */
    measure(character) {
        this.#pen.font = `${MEASURING_EM}px sans-serif`;
        return this.#pen.measureText(String.fromCodePoint(character)).width / MEASURING_EM;
    }

    /**
     * @param {number} character
     * @param {number} em
     * @param {{x: number, y: number, width: number, height: number}} box about its origin
     * @param {Uint8Array} alpha gets a byte for each pixel of the box
     */
    draw(character, em, { x, y, width, height }, alpha) {
        const pen = this.#pen;
        Object.assign(pen.canvas, { width, height });
        pen.font = `${em}px sans-serif`;
        pen.fillText(String.fromCodePoint(character), -x, -y);
        const { data } = pen.getImageData(0, 0, width, height);
        for (let i = 0; i < alpha.length; i++) alpha[i] = data[4 * i + 3];
    }
}
