// Fills the site's folder.
// Usage: node assemble.js SITE PROGRAM EDITOR MIXER ICON LICENCES [--game ID=FOLDER]... PACK...

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { EDITOR_PROGRAM, GAMES_PROGRAM, Program } from "../page/program.js";
import { makeManifests } from "./manifests.js";
import { splitPack } from "./packs.js";
import { writeRelease } from "./release.js";

const { values, positionals } = parseArgs({
    options: { game: { type: "string", multiple: true } },
    allowPositionals: true,
});
const [site, program, editor, mixer, icon, licences, ...packs] = positionals;
const folders = Object.fromEntries((values.game ?? []).map((pair) => pair.split(/=(.*)/)));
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
        svg: readFileSync(join(folders[id], "art/sprites/icon.svg")),
    }));
}

const games = await listGames();
// A site of one game is that game.
const isAlone = games.length === 1;
const title = isAlone ? games[0].title : "Marquee";
const arcade = { id: "marquee", title, svg: readFileSync(icon) };
const { files, apps } = makeManifests(arcade, isAlone ? [] : games);
files.set("marquee.svg", arcade.svg);
for (const name of readdirSync(licences)) {
    files.set(`licences/${name}`, readFileSync(join(licences, name)));
}
writeRelease(site, downloads, files, apps, isAlone ? title : undefined);
