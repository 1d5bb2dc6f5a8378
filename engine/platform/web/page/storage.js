// Where the player's files live in a browser.
//
// localStorage is written at once, even while the page is closing, and all tabs see it, but it is
// small. So it holds saves, scores and options. Replays and backups go to IndexedDB, which writes
// later, and are mirrored in memory so that they can be read at once. Temporary and dropped files
// are only in memory.

/** @import { Store, StoredFile } from "./files.js" */

const NAME = "marquee";
const PREFIX = `${NAME}:`;
const BACKUP = ".bak";
const TABLE = "files";
const PATIENCE_MS = 3000;
const CHARACTERS_AT_ONCE = 8192;
export const DROP_FOLDER = "dropped";

const isFleeting = (/** @type {string} */ path) =>
    path.endsWith(".marquee-tmp") || path.startsWith(`${DROP_FOLDER}/`);
const isBulky = (/** @type {string} */ path) => /\.(mqreplay|bak|png|damaged\d*)$/.test(path);

/** "MODIFIED:BYTES", with a character for each byte. @param {StoredFile} file */
function toText({ bytes, modified }) {
    let text = `${modified}:`;
    for (let i = 0; i < bytes.length; i += CHARACTERS_AT_ONCE) {
        text += String.fromCharCode(...bytes.subarray(i, i + CHARACTERS_AT_ONCE));
    }
    return text;
}

/** @param {string} text */
function fromText(text) {
    const start = text.indexOf(":") + 1;
    const bytes = new Uint8Array(text.length - start);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(start + i);
    return { bytes, modified: parseInt(text, 10) || 1 };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function connect() {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    return resultOf(opening);
}

/** @implements {Store} */
export class BrowserStorage {
    /** @type {Map<string, StoredFile>} */
    #memory = new Map();
    /** @type {Storage | undefined} */
    #local;
    /** @type {IDBDatabase | undefined} */
    #database;
    #otherTabs = new BroadcastChannel(NAME);

    /** Hears of a write that failed after set() had returned. @type {(why: string) => void} */
    onFailure = () => {};

    /**
     * Never fails: where the player has blocked storage, this is empty and not writable.
     * @param {(isLate: boolean) => void} onLate hears that the page starts without the database,
     *   which Safari may never open, and again if it opens after all
     */
    static async open(onLate) {
        const storage = new BrowserStorage();
        storage.#otherTabs.onmessage = ({ data }) => storage.#mirror(data.path, data.file);
        await new Promise((resolve) => {
            const timer = setTimeout(() => resolve(onLate(true)), PATIENCE_MS);
            storage
                .#connect()
                .catch((error) => console.warn("Storage is not available:", error))
                .then(() => {
                    clearTimeout(timer);
                    resolve(onLate(false));
                });
        });
        return storage;
    }

    async #connect() {
        this.#local = window.localStorage ?? undefined;
        const database = await connect();
        const table = database.transaction(TABLE).objectStore(TABLE);
        const [paths, files] = await Promise.all([
            resultOf(table.getAllKeys()),
            resultOf(table.getAll()),
        ]);
        // What was written while there was no database is newer.
        paths.map(String).forEach((path, i) => this.#has(path) || this.#memory.set(path, files[i]));
        this.#database = database;
    }

    /** @param {string} path */
    #has(path) {
        return this.#memory.has(path) || Boolean(this.#local?.getItem(PREFIX + path));
    }

    /**
     * No crash can take a file here and leave its backup, but a removal can, if the database missed
     * it. Such a backup must not stand in for the file.
     * @param {string} path
     */
    #isOrphan(path) {
        return path.endsWith(BACKUP) && !this.#has(path.slice(0, -BACKUP.length));
    }

    get writable() {
        return this.#local !== undefined;
    }

    /** @param {string} path */
    get(path) {
        if (this.#isOrphan(path)) return undefined;
        const text = this.#local?.getItem(PREFIX + path);
        return this.#memory.get(path) ?? (text ? fromText(text) : undefined);
    }

    keys() {
        const local = Object.keys(this.#local ?? {}).filter((key) => key.startsWith(PREFIX));
        const all = [...this.#memory.keys(), ...local.map((key) => key.slice(PREFIX.length))];
        return all.filter((path) => !this.#isOrphan(path));
    }

    /**
     * @param {string} path
     * @param {StoredFile} [file] none deletes it
     */
    set(path, file) {
        if (isFleeting(path)) this.#mirror(path, file);
        else if (isBulky(path) && this.#database) this.#writeLater(this.#database, path, file);
        else if (!this.#local) throw new Error("storage is blocked");
        else if (file) this.#local.setItem(PREFIX + path, toText(file));
        else this.#local.removeItem(PREFIX + path);
    }

    /** @param {string} path */
    delete(path) {
        this.set(path);
    }

    /**
     * @param {string} path
     * @param {StoredFile} [file]
     */
    #mirror(path, file) {
        if (file) this.#memory.set(path, file);
        else this.#memory.delete(path);
    }

    /**
     * @param {IDBDatabase} database
     * @param {string} path
     * @param {StoredFile} [file]
     */
    #writeLater(database, path, file) {
        const fail = (/** @type {Error | null} */ error) =>
            this.onFailure(`${path}: cannot be written: ${error?.message || "no room"}`);
        const write = (/** @type {IDBDatabase} */ connection) => {
            const transaction = connection.transaction(TABLE, "readwrite");
            transaction.onabort = () => fail(transaction.error);
            if (file) transaction.objectStore(TABLE).put(file, path);
            else transaction.objectStore(TABLE).delete(path);
            transaction.commit();
        };
        try {
            write(database);
        } catch {
            // A browser may close the connection of a tab in the background.
            connect()
                .then((again) => write((this.#database = again)))
                .catch(fail);
        }
        this.#local?.removeItem(PREFIX + path); // from a visit that had no database
        this.#mirror(path, file);
        this.#otherTabs.postMessage({ path, file });
    }
}
