// Draw lists on WebGL2.

/** @import { Program } from "./program.js" */

const VERTEX_BYTES = 20; // mq_vertex: x, y, u and v as floats, then four bytes of colour
const INDEX_BYTES = 4;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 size;
out vec2 uv;
out vec4 tint;
void main() {
  gl_Position = vec4((place / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  uv = texel;
  tint = color;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 uv;
in vec4 tint;
out vec4 pixel;
void main() {
  pixel = texture(picture, uv) * tint;
}`;

/** @typedef {{width: number, height: number, pixels: WebGLTexture | null}} Texture */

export class Screen {
    /** By handle; the first is plain white. @type {(Texture | undefined)[]} */
    #textures = [{ width: 1, height: 1, pixels: null }];
    /** @type {WebGLUniformLocation | null} */
    #size = null;
    /** The blend factor of what is already drawn. @type {number} */
    #kept = 0;
    #gl;

    onLoss = () => {};
    /** Called when the textures have come back empty. */
    onReset = () => {};

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        if (!gl) throw new Error("This browser has no WebGL2, which Marquee draws with.");
        this.#gl = gl;
        this.#setUp();
        // Preventing the default is how a page asks for its context back.
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault();
            this.onLoss();
        });
        canvas.addEventListener("webglcontextrestored", () => {
            this.#setUp();
            this.onReset();
        });
    }

    #setUp() {
        const gl = this.#gl;
        const shaders = gl.createProgram();
        /** @type {[number, string][]} */
        const stages = [
            [gl.VERTEX_SHADER, VERTEX_SHADER],
            [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
        ];
        for (const [stage, source] of stages) {
            const shader = gl.createShader(stage);
            if (!shader) return;
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(shaders, shader);
        }
        gl.linkProgram(shaders);
        gl.useProgram(shaders);
        this.#size = gl.getUniformLocation(shaders, "size");

        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
        gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 8);
        gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
        for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
        gl.enable(gl.BLEND);
        this.#kept = 0;

        for (const texture of this.#textures) if (texture) this.#allocate(texture);
        this.#update(0, 0, 0, 1, 1, 0, new Uint8Array(4).fill(255));
    }

    /** @param {Texture} texture */
    #allocate(texture) {
        const gl = this.#gl;
        texture.pixels = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture.pixels);
        gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, texture.width, texture.height);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        return texture;
    }

    /**
     * @type {(handle: number, x: number, y: number, width: number, height: number,
     *   rowLength: number, rgba: Uint8Array) => void}
     */
    #update = (handle, x, y, width, height, rowLength, rgba) => {
        const gl = this.#gl;
        gl.bindTexture(gl.TEXTURE_2D, this.#textures[handle]?.pixels ?? null);
        gl.pixelStorei(gl.UNPACK_ROW_LENGTH, rowLength);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    };

    /** @param {Uint8Array} rgba gets the picture, top row first */
    #read(rgba) {
        const gl = this.#gl;
        const { width, height } = gl.canvas;
        const row = width * 4;
        const upsideDown = new Uint8Array(row * height);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
        for (let y = 0; y < height; y++) {
            rgba.set(upsideDown.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
        }
    }

    /**
     * @param {Program} program
     * @returns {Record<string, (...args: number[]) => number | void>}
     */
    imports(program) {
        const gl = this.#gl;
        const textures = this.#textures;
        return {
            createTexture: (width, height) => {
                const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity;
                if (Math.max(width, height) > largest) return 0;
                const spare = textures.indexOf(undefined);
                const handle = spare < 0 ? textures.length : spare;
                textures[handle] = this.#allocate({ width, height, pixels: null });
                return handle;
            },
            updateTexture: (handle, x, y, width, height, rowLength, rgba) => {
                if (handle)
                    this.#update(handle, x, y, width, height, rowLength, program.bytes(rgba));
            },
            destroyTexture(handle) {
                if (!handle) return;
                gl.deleteTexture(textures[handle]?.pixels ?? null);
                textures[handle] = undefined;
            },
            begin: (color, vertices, vertexCount, indices, indexCount) => {
                const channel = (/** @type {number} */ shift) => ((color >>> shift) & 255) / 255;
                gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
                gl.uniform2f(this.#size, gl.canvas.width, gl.canvas.height);
                gl.disable(gl.SCISSOR_TEST);
                gl.clearColor(channel(24), channel(16), channel(8), 1);
                gl.clear(gl.COLOR_BUFFER_BIT);
                const vertexBytes = program.bytes(vertices, vertexCount * VERTEX_BYTES);
                const indexBytes = program.bytes(indices, indexCount * INDEX_BYTES);
                gl.bufferData(gl.ARRAY_BUFFER, vertexBytes, gl.STREAM_DRAW);
                gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexBytes, gl.STREAM_DRAW);
            },
            clip(clipped, x, y, width, height) {
                if (clipped) gl.enable(gl.SCISSOR_TEST);
                else gl.disable(gl.SCISSOR_TEST);
                gl.scissor(x, gl.canvas.height - y - height, width, height);
            },
            draw: (handle, add, firstIndex, indexCount) => {
                gl.bindTexture(gl.TEXTURE_2D, textures[handle]?.pixels ?? null);
                const kept = add ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA;
                if (kept !== this.#kept) gl.blendFunc(gl.SRC_ALPHA, (this.#kept = kept));
                gl.drawElements(
                    gl.TRIANGLES,
                    indexCount,
                    gl.UNSIGNED_INT,
                    firstIndex * INDEX_BYTES,
                );
            },
            read: (rgba) => this.#read(program.bytes(rgba)),
        };
    }
}
