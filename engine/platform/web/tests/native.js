// The desktop's `marquee`, by which the tests read what a page has stored.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD } from "./browser.js";

export const NATIVE = join(BUILD, "../release/bin/marquee");

/** What it prints. @param {string[]} args */
export const nativeText = (...args) => execFileSync(NATIVE, args, { encoding: "utf8" }).trim();

/** The last line that it prints, as JSON. @param {string[]} args */
export const native = (...args) => JSON.parse(nativeText(...args).replace(/^.*\n/s, ""));

const list = readFileSync(join(BUILD, "../../games/CMakeLists.txt"), "utf8");
export const GAMES = [...list.matchAll(/^marquee_game\((\w+)\)/gm)].map((match) => match[1]);
