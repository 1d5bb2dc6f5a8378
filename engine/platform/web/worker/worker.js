// The service worker. It takes charge once it has a whole release. A page asks for each file by its
// hash, so one of an earlier release goes on with that release's files until it restarts.

/**
 * assemble.js puts the release here: its id, and the SHA-256 of each file by its address.
 * The `editor` is one of them, which is not fetched until it is opened.
 * @type {{id: string, files: Record<string, string>, editor: string}}
 */
const RELEASE = JSON.parse("%RELEASE%");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to a host, which may have several copies of the site.
const PREFIX = `marquee ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

/** @param {Response} response */
async function hashOf(response) {
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The file from the nearest place that has its very bytes.
 * @param {string} address
 * @param {string} hash
 */
async function obtain(address, hash) {
    const sources = [
        () => caches.match(address),
        () => fetch(address),
        () => fetch(address, { cache: "reload" }),
    ];
    for (const source of sources) {
        const response = await source();
        // A copy, since a response that was redirected cannot answer a navigation.
        if (response?.ok && (await hashOf(response)).startsWith(hash)) {
            const type = response.headers.get("content-type") ?? "";
            return new Response(await response.blob(), { headers: { "content-type": type } });
        }
    }
    throw new Error(`${address} is not that of release ${RELEASE.id}`);
}

/** Fails if the host is halfway through an upload. The browser then tries again later. */
async function install() {
    const cache = await caches.open(CACHE);
    // One at a time, to leave the network to a game that is loading.
    for (const [address, hash] of Object.entries(RELEASE.files)) {
        if (address === RELEASE.editor && !(await usesEditor())) continue;
        await cache.put(address, await obtain(address, hash));
    }
    await worker.skipWaiting();
}

/** Whether it is open now, or an earlier release has kept it. */
async function usesEditor() {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const isOpen = tabs.some((tab) => /#edit\b/i.test(tab.url));
    return isOpen || Boolean(await caches.match(RELEASE.editor, { ignoreSearch: true }));
}

async function keepEditor() {
    const response = await obtain(RELEASE.editor, RELEASE.files[RELEASE.editor]);
    await (await caches.open(CACHE)).put(RELEASE.editor, response.clone());
    return response;
}

/** @param {Request} request */
async function answer(request) {
    const isPage =
        request.mode === "navigate" &&
        request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
    const isEditor = request.url === worker.registration.scope + RELEASE.editor;
    const kept =
        (await caches.match(isPage ? "./" : request, { cacheName: CACHE })) ??
        (await caches.match(request));
    return kept ?? (isEditor ? keepEditor() : fetch(request));
}

/** A page of this release is at rest. Any other tab may still need an earlier one's files. */
async function dropOtherReleases() {
    const { registration } = worker;
    const names = await caches.keys();
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const ours = tabs.filter((tab) => tab.url.startsWith(registration.scope));
    if (ours.length > 1 || registration.installing || registration.waiting) return;
    const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET") event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
    if (event.data === RELEASE.id) event.waitUntil(dropOtherReleases());
    else event.source?.postMessage("outdated");
});
