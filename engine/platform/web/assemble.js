// Fills the site's folder, and lists what the page downloads in files.json.
// Usage: node assemble.js SITE PROGRAM FILE...   (packs, and anything to copy as it is)

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { downloadName } from "./page/program.js";

const PNG_HEADER_BYTES = 33;
const PACK_HEADER_BYTES = 8;
const ENTRY_HEADER_BYTES = 8;
const NUL = Buffer.alloc(1); // follows each name, and each file

const [site, program, ...files] = process.argv.slice(2);
/** @type {import("./page/downloads.js").Manifest} */
const manifest = {};

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function publish(name, bytes) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), bytes);
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
    manifest[name] = { size: bytes.length, hash };
}

/**
 * A game needs one backdrop or a few to start, so each is a download of its own. Its header stays
 * in the pack, to give its size. The layout is in marquee/present/pack.h.
 * @param {string} id
 * @param {Buffer} pack
 */
function publishPack(id, pack) {
    const kept = [pack.subarray(0, PACK_HEADER_BYTES)];
    for (let entry = PACK_HEADER_BYTES; entry < pack.length;) {
        const start = entry + ENTRY_HEADER_BYTES + pack.readUInt32LE(entry) + 1;
        const name = pack.toString("utf8", entry + ENTRY_HEADER_BYTES, start - 1);
        const end = start + pack.readUInt32LE(entry + 4);
        const cut = /^art\/backdrops\/.*\.png$/.test(name);
        if (cut) {
            publish(downloadName(id, basename(name)), pack.subarray(start, end));
            pack.writeUInt32LE(PNG_HEADER_BYTES, entry + 4);
        }
        kept.push(pack.subarray(entry, cut ? start + PNG_HEADER_BYTES : end), NUL);
        entry = end + 1;
    }
    publish(downloadName(id), Buffer.concat(kept));
}

rmSync(site, { recursive: true, force: true });
cpSync(fileURLToPath(new URL("page", import.meta.url)), site, { recursive: true });
publish("marquee.wasm", readFileSync(program));
for (const file of files) {
    if (file.endsWith(".mqpack")) publishPack(basename(file, ".mqpack"), readFileSync(file));
    else cpSync(file, join(site, basename(file)), { recursive: true });
}
writeFileSync(join(site, "files.json"), JSON.stringify(manifest));
