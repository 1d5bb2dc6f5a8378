// The browser's marquee.wasm as a command, on this machine's files.
// Usage: node marquee.js SITE ARGUMENT...

import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileImports } from "../page/files.js";
import { Program } from "../page/program.js";

const [site, ...args] = process.argv.slice(2);

/** @type {import("../page/files.js").Store} */
const store = {
    get(path) {
        const status = statSync(path, { throwIfNoEntry: false });
        return status?.isFile()
            ? { bytes: readFileSync(path), modified: status.mtimeMs }
            : undefined;
    },
    set: (path, file) => writeFileSync(path, file.bytes),
    delete: (path) => rmSync(path, { force: true }),
    keys: () => [],
    writable: true,
};

const program = new Program({
    args: ["marquee", ...args],
    download: (name) => readFileSync(join(site, name)),
    print: (stream, bytes) => (stream === 1 ? process.stdout : process.stderr).write(bytes.slice()),
});
const module = await WebAssembly.compile(readFileSync(join(site, "marquee.wasm")));
process.exitCode = await program.run(module, { files: fileImports(program, store) });
