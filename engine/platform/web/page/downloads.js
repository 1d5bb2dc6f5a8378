// Fetches the program and its packs, each at most once, and tells how far that has come.

/**
 * Each file's size before compression, and the start of its SHA-256.
 * @typedef {Record<string, {size: number, hash: string}>} Manifest
 */

const RETRY_MS = 3000;

/** @param {string} address @param {RequestInit} [options] */
async function fetchOk(address, options) {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
    return response;
}

/** Over plain HTTP a browser has no hashes, and the size has to do.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} hash
 */
async function matches(bytes, hash) {
    const digest = new Uint8Array(await crypto.subtle?.digest("SHA-256", bytes));
    return digest
        .subarray(0, hash.length / 2)
        .every((byte, i) => byte === parseInt(hash.slice(2 * i, 2 * i + 2), 16));
}

export class Downloads {
    /** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
    #started = new Map();
    /** @type {Map<string, Uint8Array>} */
    #arrived = new Map();
    /** The bytes so far of each download since all were last done. @type {Map<string, number>} */
    #received = new Map();
    /** @type {Set<string>} */
    #failing = new Set();

    /** @type {(fraction: number, failing: boolean) => void} */
    onProgress = () => {};
    onArrival = () => {};
    onFailure = () => {};

    /** @param {Manifest} manifest */
    constructor(manifest) {
        this.manifest = manifest;
    }

    /** The file if it is here; otherwise its download starts. @param {string} name */
    peek(name) {
        if (name in this.manifest) this.get(name);
        return this.#arrived.get(name);
    }

    /** Keeps trying until it has the file. @param {string} name */
    get(name) {
        const download = this.#started.get(name) ?? this.#persist(name);
        this.#started.set(name, download);
        return download;
    }

    /** @param {string} name */
    async #persist(name) {
        for (;;) {
            try {
                const bytes = await this.#fetch(name);
                this.#arrived.set(name, bytes);
                this.onArrival();
                return bytes;
            } catch (error) {
                console.warn(error);
                this.#failing.add(name);
                this.#report(name, 0);
                this.onFailure();
                await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
            }
        }
    }

    /** @param {string} name */
    async #fetch(name) {
        const { size, hash } = this.manifest[name];
        this.#report(name, 0);
        const cache = this.#failing.has(name) ? "reload" : "default";
        const priority = name.endsWith(".png") ? "low" : "high"; // a picture has its draft
        const reader = (await fetchOk(`${name}?${hash}`, { cache, priority })).body?.getReader();
        const bytes = new Uint8Array(size);
        let received = 0;
        for (let part; (part = (await reader?.read())?.value);) {
            bytes.set(part, received);
            received += part.length;
            this.#report(name, received);
        }
        if (received !== size) throw new Error(`${name}: ${received} of ${size} bytes came`);
        if (!(await matches(bytes, hash))) throw new Error(`${name} is not of this release`);
        this.#failing.delete(name);
        this.#report(name, size);
        return bytes;
    }

    /**
     * @param {string} name
     * @param {number} received
     */
    #report(name, received) {
        this.#received.set(name, received);
        let done = 0;
        let total = 0;
        for (const [file, bytes] of this.#received) {
            done += bytes;
            total += this.manifest[file].size;
        }
        if (done === total) this.#received.clear();
        this.onProgress(done / total, this.#failing.size > 0);
    }
}
