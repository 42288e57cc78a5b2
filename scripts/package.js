#!/usr/bin/env node
// Writes the npm package to target/npm/, from the engine that Trunk built last.

import { execFileSync } from "node:child_process";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compileLibrary, GLUE, readEngine } from "./lib/compile.js";

process.chdir(join(import.meta.dirname, ".."));
const [folder, types] = ["target/npm", "target/types"];
for (const old of [folder, types]) await rm(old, { recursive: true, force: true });

const declare = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
execFileSync("npx", ["tsc", ...declare, "--rootDir", "www", "--outDir", types], { stdio: "inherit" });

const wasm = "korokoro-*.wasm.xz";
const copies = {
  "README.md": "docs/api.md",
  "LICENSE-APACHE": "LICENSE-APACHE",
  "LICENSE-MIT": "LICENSE-MIT",
  "types/korokoro.d.ts": `${types}/korokoro.d.ts`,
  "types/core/api.d.ts": `${types}/core/api.d.ts`,
};
for (const [name, source] of Object.entries(copies)) await cp(source, join(folder, name));

const read = (/** @type {string} */ path) => readFile(path, "utf8");
const version = /^version = "(.*)"/m.exec(await read("Cargo.toml"))?.[1];
const manifest = { ...JSON.parse(await read("www/npm/package.json")), version };
const files = {
  "package.json": JSON.stringify(manifest, null, 2),
  ...(await compileLibrary({ wasm, hosted: false })),
  ...(await readEngine(wasm)),
  // Only the data's types are public, not the engine's classes and functions.
  "types/engine.d.ts": (await read(`${GLUE}/engine.d.ts`)).split(/^export (?:class|function) /m)[0],
};
for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
