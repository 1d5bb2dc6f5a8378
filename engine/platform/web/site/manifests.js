// What makes the site installable: web app manifests and their icons.

import { execFileSync } from "node:child_process";

/** @typedef {{id: string, title: string, svg: Buffer}} App */

const HALL = "#140d24";
const SIZES = [192, 512];
/** Who can be installed, and the colour round each one's icon. @type {Record<string, string>} */
const GROUNDS = { marquee: HALL, cloudvana: "#cfeeff" };

/** Without its prolog and its size, so that it fills another. @param {string} svg */
const unsized = (svg) =>
    svg.replace(/^[^]*?(<svg[^>]*>)/, (_all, tag) => tag.replace(/\s(width|height)="[^"]*"/g, ""));

/**
 * A launcher may cut a maskable icon down to a circle four fifths as wide.
 * @param {App} app
 */
const maskable = ({ id, svg }) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="${GROUNDS[id]}"/>
  <svg x="18" y="18" width="64" height="64">${unsized(String(svg))}</svg>
</svg>`;

/**
 * @param {App} arcade
 * @param {App[]} games
 */
export function makeManifests(arcade, games) {
    /** @type {import("./release.js").Files} */
    const files = new Map();
    /** @type {(name: string, svg: Buffer | string, size: number, purpose?: string) => object} */
    const icon = (name, input, size, purpose = "any") => {
        const src = `icons/${name}-${size}.png`;
        if (!files.has(src)) {
            files.set(
                src,
                execFileSync("rsvg-convert", ["-w", `${size}`, "-h", `${size}`], { input }),
            );
        }
        return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
    };
    const shortcuts = games.map(({ id, title, svg }) => ({
        name: title,
        url: `./#${id}`,
        icons: [icon(id, svg, SIZES[0])],
    }));
    const apart = games.filter(({ id }) => id in GROUNDS);
    for (const app of [arcade, ...apart]) {
        const manifest = {
            name: app.title,
            // An app is known by this address without its '#', so each needs a query of its own.
            start_url: app === arcade ? "./" : `./?${app.id}#${app.id}`,
            scope: "./",
            display: "standalone",
            background_color: HALL,
            theme_color: HALL,
            categories: ["games"],
            icons: SIZES.flatMap((size) => [
                icon(app.id, app.svg, size),
                icon(`${app.id}-maskable`, maskable(app), size, "maskable"),
            ]),
            ...(app === arcade && { shortcuts }),
        };
        files.set(`${app.id}.webmanifest`, JSON.stringify(manifest, null, 2));
    }
    return { files, apps: apart.map(({ id }) => id) };
}
