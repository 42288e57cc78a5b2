// Cuts Cargo's WebAssembly into the engine's core and its chunks, at each `lazy!`.

import { execFileSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { COMPANIONS, withCompanions } from "./companions.js";
import { GLUE } from "./compile.js";
import { container, optimise } from "./wasm.js";

const BUILT = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web/engine.wasm");
const PIECES = "target/split";

/** @param {string[]} command One of the tools that `scripts/build-tools` installs, with its arguments. */
const run = (...command) => execFileSync("bash", ["-c", '. scripts/env && "$@"', "-", ...command]);

/**
 * @param {string} name
 * @param {Uint8Array} wasm
 */
async function write(name, wasm) {
  await writeFile(join(GLUE, `${name}.wasm`), wasm);
  // Code has no alignment (pb), and the decoder allocates the whole dictionary.
  run("xz", "--check=crc32", "--lzma2=preset=9e,pb=0,dict=1MiB", join(GLUE, `${name}.wasm`));
}

/**
 * Writes the glue, `core.wasm.xz` and a file for each chunk.
 * @param {{ optimised: boolean }} options
 */
export async function split({ optimised }) {
  for (const old of [PIECES, GLUE]) await rm(old, { recursive: true, force: true });
  run("wasm-split-cli", BUILT, PIECES);
  const options = ["--target=web", "--keep-lld-exports", "--no-demangle", "--out-name=engine"];
  run("wasm-bindgen", ...options, `--out-dir=${GLUE}`, join(PIECES, "main.wasm"));
  const read = async (/** @type {string} */ path) =>
    optimised ? optimise(await readFile(path)) : readFile(path);
  await write("core", await read(join(GLUE, "engine_bg.wasm")));

  const needs = await modulesOfChunks();
  /** @type {Record<string, Uint8Array>} */
  const modules = {};
  for (const [chunk, all] of Object.entries(needs)) {
    const [, ...companions] = withCompanions(chunk);
    const own = all.filter((name) => !companions.some((other) => needs[other].includes(name)));
    for (const name of own) modules[name] ??= await read(join(PIECES, `${name}.wasm`));
    const sections = Object.fromEntries(own.map((name) => [name, modules[name]]));
    await write(chunk, container({ modules: Buffer.from(own.join(" ")), ...sections }));
  }

  // In place of the splitter's own loader, which could not run in a worker.
  const imports = Object.keys(needs).map(
    (chunk) => `export const __wasm_split_load_${chunk} = askFor("${chunk}");`,
  );
  const loader = ['import { askFor } from "../../www/core/linker.js";', ...imports];
  await writeFile(join(GLUE, "__wasm_split.js"), loader.join("\n"));
}

/**
 * The splitter makes a module of each chunk's own code, and one of what each set of chunks shares.
 * Only its loader says which is which.
 */
async function modulesOfChunks() {
  const loader = await readFile(join(PIECES, "__wasm_split.js"), "utf8");
  const loads = [...loader.matchAll(/__wasm_split_load_(\w+) = .*?, \[([^\]]*)\]\)\)/gs)];
  const names = loads.map(([, chunk]) => chunk).sort();
  if (String(names) !== String(Object.keys(COMPANIONS).sort())) {
    throw new Error(`scripts/lib/companions.js must list these chunks, and no others: ${names.join(" ")}`);
  }
  return Object.fromEntries(
    loads.map(([, chunk, shared]) => [chunk, [`split_${chunk}`, ...(shared.match(/chunk_\d+/g) ?? [])]]),
  );
}
