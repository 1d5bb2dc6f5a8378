// Serves a folder on this machine alone, compressed as a real host would.
// Usage: node serve.js FOLDER [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DEFAULT_PORT = 8060;
/** @type {Record<string, string>} */
const TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @param {(path: string, bytes: number) => void} onSent
 * @returns {Promise<{address: string, close: () => void}>}
 */
export function serve(folder, port, onSent = () => {}) {
    const server = createServer(async (request, response) => {
        try {
            const path = decodeURIComponent((request.url ?? "/").split("?")[0]);
            // Normalised as an absolute path, it cannot climb out of the folder.
            const file = join(folder, normalize(`/${path.replace(/\/$/, "/index.html")}`));
            const bytes = await readFile(file);
            const compress =
                extname(file) !== ".png" && request.headers["accept-encoding"]?.includes("gzip");
            response.writeHead(200, {
                "content-type": TYPES[extname(file)] ?? "application/octet-stream",
                "cache-control": "no-cache",
                ...(compress && { "content-encoding": "gzip" }),
            });
            const body = compress ? gzipSync(bytes) : bytes;
            onSent(path, body.length);
            response.end(body);
        } catch {
            response.writeHead(404).end("Not found\n");
        }
    });
    return new Promise((resolve, reject) => {
        server.on("error", reject).listen(port, "127.0.0.1", () => {
            const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
            resolve({
                address: `http://127.0.0.1:${bound.port}/`,
                close: () => server.close().closeAllConnections(),
            });
        });
    });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const [folder, port = DEFAULT_PORT] = process.argv.slice(2);
    try {
        const { address } = await serve(folder, Number(port));
        console.log(`Marquee is at ${address} (Ctrl+C stops it)`);
    } catch (error) {
        console.error(`Cannot serve on port ${port}: ${error}\nTry another: ./play web --port N`);
        process.exitCode = 1;
    }
}
