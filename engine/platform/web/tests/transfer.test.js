// Progress, between the site and the desktop.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SITE, useSite } from "./browser.js";
import { native, nativeText } from "./native.js";
import { Player } from "./player.js";

const open = useSite(SITE);

/**
 * Picks a file, and returns the title of the answer and what is then stored.
 * @param {Awaited<ReturnType<typeof Player.visit>>} site
 * @param {string} file
 */
async function importFile({ visit, player }, file) {
    await player.go("page=transfer");
    const [picker] = await Promise.all([
        visit.page.waitForEvent("filechooser"),
        player.press(/^Import$/),
    ]);
    await picker.setFiles(file);
    await player.reach(/^OK$/);
    const said = await visit.page.innerText("[aria-live=assertive]");
    await player.press(/^OK$/);
    await player.settled();
    // Without each file's time.
    const stored = await player.run(() =>
        Object.entries(localStorage)
            .map(([key, text]) => key + text.replace(/^\d+/, ""))
            .sort(),
    );
    return { said, stored };
}

test("a run goes from the site to the desktop, and from there to another browser", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "marquee-transfer-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const [home, exported, cut] = ["home", "é.mqexport", "cut.mqexport"].map((name) =>
        join(folder, name),
    );

    const { visit, player } = await Player.visit(open, t, { hash: "#flap" });
    await player.play();
    const played = await player.pause();
    await player.go("page=transfer");
    const [download] = await Promise.all([
        visit.page.waitForEvent("download"),
        player.press(/^Export everything$/),
    ]);
    const downloaded = join(folder, download.suggestedFilename());
    await download.saveAs(downloaded);

    nativeText("import", downloaded, "--home", home);
    const files = readdirSync(home, { recursive: true, encoding: "utf8" });
    const save = join(home, files.find((name) => name.endsWith("run.mqsave")) ?? assert.fail());
    assert.equal(native("sim", "flap", "--load", save, "--ticks", "0").hash, played.hash);
    nativeText("export", exported, "--home", home);
    writeFileSync(cut, readFileSync(exported).subarray(0, -20));

    const other = await Player.visit(open, t);
    const first = await importFile(other, exported);
    assert.match(first.said, /^Imported/);
    assert.deepEqual((await importFile(other, exported)).stored, first.stored);
    const refusal = await importFile(other, cut);
    assert.match(refusal.said, /cannot be imported.*cut\.mqexport/s);
    assert.deepEqual(refusal.stored, first.stored);
    await other.player.go(`flap&run=${played.run}`);
    assert.deepEqual(await other.player.saved(), played);
});
