// Packs, as a site serves them.

import { basename } from "node:path";
import { downloadName } from "../page/program.js";

const PNG_HEADER_BYTES = 33;
const PACK_HEADER_BYTES = 8;
const ENTRY_HEADER_BYTES = 8;
const NUL = Buffer.alloc(1); // follows each name, and each file

/**
 * A game needs one backdrop or a few to start, so each is a download of its own. Its header stays
 * in the pack, to give its size. The layout is in marquee/present/pack.h.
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
        const cut = /^art\/backdrops\/.*\.png$/.test(name);
        if (cut) {
            files.set(downloadName(id, basename(name)), pack.subarray(start, end));
            pack.writeUInt32LE(PNG_HEADER_BYTES, entry + 4);
        }
        kept.push(pack.subarray(entry, cut ? start + PNG_HEADER_BYTES : end), NUL);
        entry = end + 1;
    }
    return files.set(downloadName(id), Buffer.concat(kept));
}
