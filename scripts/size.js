#!/usr/bin/env node
// Fails if an embed of some game downloads too much from dist/ for its first chart, gzipped as hosts do.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstChunks, GAMES } from "./lib/companions.js";

const LIMIT = 350_000;

process.chdir(join(import.meta.dirname, "../dist"));

for (const game of GAMES) {
  const chunks = firstChunks(game);
  const engine = readdirSync(".").filter((file) =>
    chunks.some((name) => file.startsWith(`korokoro-${name}-`)),
  );
  const files = ["index.html", "site.js", "favicon.svg", "korokoro.js", ...engine];
  const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
  console.log(`${game.padEnd(13)} ${bytes} bytes, ${Math.round((100 * bytes) / LIMIT)}% of the limit`);
  if (bytes > LIMIT) {
    console.error(`${game} is too large.`);
    process.exitCode = 1;
  }
}
