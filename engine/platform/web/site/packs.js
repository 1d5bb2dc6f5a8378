// Packs, as a site serves them.

import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { downloadName } from "../page/program.js";

const PNG_HEADER_BYTES = 33;
const PACK_HEADER_BYTES = 8;
const ENTRY_HEADER_BYTES = 8;
const ATLAS = { shrink: 2, colours: 256 };
const LARGE_ATLAS = { shrink: 3, colours: 256 };
const LARGE_BYTES = 500e3;
const BACKDROP = { shrink: 8, colours: 32 };
const NUL = Buffer.alloc(1); // follows each name, and each file

/**
 * A small version of a picture, in few colours.
 * @param {Buffer} png
 * @param {{shrink: number, colours: number}} quality
 */
function draftOf(png, { shrink, colours }) {
    const [width, height] = [16, 20].map((at) => Math.ceil(png.readUInt32BE(at) / shrink));
    const size = `width="${width}" height="${height}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size}
        preserveAspectRatio="none" href="data:image/png;base64,${png.toString("base64")}"/></svg>`;
    const input = execFileSync("rsvg-convert", { input: svg, maxBuffer: Infinity });
    return execFileSync("pngquant", ["--nofs", "--strip", "--speed=6", `${colours}`], { input });
}

/**
 * Pictures are most of a pack, so each is a download of its own. The pack keeps its header, to give
 * its size, and then a draft, with which the game can start. The layout is in marquee/present/pack.h.
 * @param {string} id
 * @param {Buffer} pack
 * @returns {Map<string, Uint8Array>} by their names in the site
 */
export function splitPack(id, pack) {
    const files = new Map();
    const kept = [pack.subarray(0, PACK_HEADER_BYTES)];
    for (let entry = PACK_HEADER_BYTES; entry < pack.length;) {
        const start = entry + ENTRY_HEADER_BYTES + pack.readUInt32LE(entry) + 1;
        const name = pack.toString("utf8", entry + ENTRY_HEADER_BYTES, start - 1);
        const end = start + pack.readUInt32LE(entry + 4);
        let bytes = pack.subarray(start, end);
        if (name.endsWith(".png")) {
            files.set(downloadName(id, basename(name)), bytes);
            const atlas = bytes.length > LARGE_BYTES ? LARGE_ATLAS : ATLAS;
            const draft = draftOf(bytes, name.includes("/backdrops/") ? BACKDROP : atlas);
            bytes = Buffer.concat([bytes.subarray(0, PNG_HEADER_BYTES), draft]);
            pack.writeUInt32LE(bytes.length, entry + 4);
        }
        kept.push(pack.subarray(entry, start), bytes, NUL);
        entry = end + 1;
    }
    return files.set(downloadName(id), Buffer.concat(kept));
}
