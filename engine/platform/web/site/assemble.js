// Fills the site's folder.
// Usage: node assemble.js SITE PROGRAM EDITOR MIXER ICON GAMES LICENCES PACK...   (GAMES holds their folders)

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { EDITOR_PROGRAM, GAMES_PROGRAM, Program } from "../page/program.js";
import { makeManifests } from "./manifests.js";
import { splitPack } from "./packs.js";
import { writeRelease } from "./release.js";

const [site, program, editor, mixer, icon, gamesFolder, licences, ...packs] = process.argv.slice(2);
const wasm = readFileSync(program);
const downloads = new Map(
    packs.flatMap((file) => [...splitPack(basename(file, ".mqpack"), readFileSync(file))]),
);
downloads.set(GAMES_PROGRAM, wasm).set(EDITOR_PROGRAM, readFileSync(editor));
downloads.set("mixer.wasm", readFileSync(mixer));

/** Asks the program itself, so that a new game needs no line here. */
async function listGames() {
    /** @type {Uint8Array[]} */
    const output = [];
    await new Program({
        args: ["marquee", "list"],
        download: (name) => downloads.get(name),
        print: (_stream, bytes) => output.push(bytes.slice()),
    }).run(await WebAssembly.compile(wasm), {});
    return [...String(Buffer.concat(output)).matchAll(/^(\w+): (.+)$/gm)].map(([, id, title]) => ({
        id,
        title,
        svg: readFileSync(join(gamesFolder, id, "art/sprites/icon.svg")),
    }));
}

const arcade = { id: "marquee", title: "Marquee", svg: readFileSync(icon) };
const { files, apps } = makeManifests(arcade, await listGames());
files.set("marquee.svg", arcade.svg);
for (const name of readdirSync(licences)) {
    files.set(`licences/${name}`, readFileSync(join(licences, name)));
}
writeRelease(site, downloads, files, apps);
