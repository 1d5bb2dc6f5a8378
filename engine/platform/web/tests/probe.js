// A site whose program is the probe app (engine/platform/tests/programs/probe.c).

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeRelease } from "../site/release.js";
import { BUILD } from "./browser.js";

export const PROBE_SITE = join(BUILD, "probe-site");

/** Publishes it. Each `mark` is another release, with a pack that says so. */
export function publishProbe(mark = "first") {
    const program = readFileSync(join(BUILD, "tests/window_probe.wasm"));
    /** @type {import("../site/release.js").Files} */
    const downloads = new Map([["marquee.wasm", program]]);
    writeRelease(PROBE_SITE, downloads.set("packs/toy.mqpack", Buffer.from(mark)));
    return PROBE_SITE;
}
