// Writes a release: the page, what it downloads, and the worker that keeps it all for offline play.
// index.html names every script and download by its contents, so no cache can mix two releases.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EDITOR_PROGRAM } from "../page/program.js";
import { QR_LIBRARY } from "../page/qr.js";

/** @typedef {Map<string, Uint8Array | string>} Files by their names in the site */

const HASH_DIGITS = 16;
const QR_PACKAGE = "/usr/share/nodejs/qrcode-generator/qrcode.js";

const source = (/** @type {string} */ path) => new URL(path, import.meta.url);

/** @param {Uint8Array | string} bytes */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, HASH_DIGITS);

/** @param {Files} files */
const hashAll = (files) => hashOf([...files].map(([name, bytes]) => name + hashOf(bytes)).join());

/** @type {(html: string, title?: string) => string} */
function entitle(html, title) {
    const text = title?.replace(/[&<>"%]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const places = /(?<=>)Marquee(?=<)|(?<=name="description" content=")[^"]*/g;
    return text ? html.replace(places, () => text) : html;
}

/**
 * @param {string} site a folder, which is emptied
 * @param {Files} downloads what the page itself fetches: the program and its packs
 * @param {Files} others
 * @param {string[]} apps the games with a manifest of their own
 * @param {string} [title] of a site that is not the arcade
 */
export function writeRelease(site, downloads, others = new Map(), apps = [], title) {
    const scripts = readdirSync(source("../page"));
    /** @type {Files} */
    const page = new Map(scripts.map((name) => [name, readFileSync(source(`../page/${name}`))]));
    const code = `page-${hashAll(page)}`;
    const template = entitle(readFileSync(source("index.html"), "utf8"), title);
    /** @type {Files} */
    const all = new Map([...downloads, ...others]);
    all.set(QR_LIBRARY, readFileSync(process.env.MARQUEE_QRCODE_JS ?? QR_PACKAGE));
    for (const [name, bytes] of page) all.set(`${code}/${name}`, bytes);
    const id = hashOf(hashAll(all) + template);

    const files = Object.fromEntries(
        [...downloads].map(([name, bytes]) => [name, { size: bytes.length, hash: hashOf(bytes) }]),
    );
    const preloads = scripts
        .filter((name) => name.endsWith(".js"))
        .map((name) => `<link rel="modulepreload" href="${code}/${name}" />`);
    all.set(
        "index.html",
        template
            .replaceAll("%CODE%", code)
            .replace('"%RELEASE%"', JSON.stringify({ id, files, apps }))
            .replace("<!-- %PRELOADS% -->", preloads.join("\n    ")),
    );

    const addressOf = (/** @type {string} */ name) =>
        name in files ? `${name}?${files[name].hash}` : name.replace("index.html", "./");
    const kept = [...all].map(([name, bytes]) => [addressOf(name), hashOf(bytes)]);
    const worker = readFileSync(source("../worker/worker.js"), "utf8");
    const release = JSON.stringify({
        id,
        files: Object.fromEntries(kept),
        editor: addressOf(EDITOR_PROGRAM),
    });
    all.set("worker.js", worker.replace('JSON.parse("%RELEASE%")', release));

    rmSync(site, { recursive: true, force: true });
    for (const [name, bytes] of all) {
        mkdirSync(dirname(join(site, name)), { recursive: true });
        writeFileSync(join(site, name), bytes);
    }
}
