// The program's file operations, over any store of named bytes.

/** @import { Program } from "./program.js" */

/**
 * @typedef {object} StoredFile
 * @property {Uint8Array} bytes
 * @property {number} modified Unix milliseconds
 */

/**
 * Shaped like a Map. set() and delete() throw when they fail.
 * @typedef {object} Store
 * @property {(path: string) => StoredFile | undefined} get
 * @property {(path: string, file: StoredFile) => unknown} set
 * @property {(path: string) => unknown} delete
 * @property {() => Iterable<string>} keys
 * @property {boolean} writable
 */

// The values of mq_io, and host_file_size()'s two that are not sizes.
const IO = { ok: 0, missing: 1, denied: 2, full: 3 };
const MISSING = -1;
const FOLDER = -2;

/** @param {() => unknown} change */
function attempt(change) {
    try {
        change();
        return IO.ok;
    } catch (error) {
        return error instanceof Error && error.name === "QuotaExceededError" ? IO.full : IO.denied;
    }
}

/**
 * @param {Program} program
 * @param {Store} store
 * @returns {Record<string, (...args: number[]) => number>}
 */
export function fileImports(program, store) {
    let lastWrite = 0;
    const fileAt = (/** @type {number} */ path) => store.get(program.string(path));
    const namesIn = (/** @type {number} */ folder) => {
        const prefix = `${program.string(folder)}/`;
        const inside = [...store.keys()].filter((path) => path.startsWith(prefix));
        return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
    };
    return {
        size: (path) => fileAt(path)?.bytes.length ?? (namesIn(path).length ? FOLDER : MISSING),
        modified: (path) => fileAt(path)?.modified ?? 0,
        read: (path) => program.answer(fileAt(path)?.bytes ?? ""),
        list: (folder) => program.answer(namesIn(folder).join("\0")),
        writable: () => Number(store.writable),
        write(path, data, size) {
            const bytes = program.bytes(data, size).slice();
            // The time is also the file's stamp, so no two writes share one.
            lastWrite = Math.max(Date.now(), lastWrite + 1);
            return attempt(() => store.set(program.string(path), { bytes, modified: lastWrite }));
        },
        rename(from, to) {
            const file = fileAt(from);
            if (!file) return IO.missing;
            return attempt(() => {
                store.set(program.string(to), file);
                store.delete(program.string(from));
            });
        },
        remove: (path) => attempt(() => store.delete(program.string(path))),
    };
}
