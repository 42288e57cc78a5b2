#!/usr/bin/env node
// Trunk's last step: turns its output and www/ into the site.
// Run by hand, it brings the scripts in dist/ up to date without building any Rust.

import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { apart, compile, compileLibrary, digest, GLUE, readEngine } from "./lib/compile.js";

process.chdir(join(import.meta.dirname, ".."));
const { TRUNK_STAGING_DIR, TRUNK_PROFILE, KOROKORO_URL } = process.env;
const site = TRUNK_STAGING_DIR ?? "dist";

if (TRUNK_STAGING_DIR) {
  const { split } = await import("./lib/split.js");
  await split({ optimised: TRUNK_PROFILE === "release" });
  await copyFile(join(site, "index.html"), join(GLUE, "index.html"));
}

// Named after their contents, the engine's files are never mixed with those of another release.
const wasm = `korokoro-*-${digest(Buffer.concat(Object.values(await readEngine("*"))))}.wasm.xz`;
const preload = await compile("www/site/preload.js", { define: { WASM_FILE: JSON.stringify(wasm) } });
const styles = await compile("www/site/site.css", { target: "esnext" });
const library = await compileLibrary({ wasm, hosted: true });

// Posts name `korokoro.js`. The site adds a version, so that it gets past a cached copy.
const libraryAddress = `./korokoro.js?v=${digest(library["korokoro.js"])}`;
const script = await compile("www/site/site.js", {
  format: "esm",
  plugins: [apart(/korokoro\.js$/, libraryAddress)],
});

const page = (await readFile(join(GLUE, "index.html"), "utf8"))
  // Trunk leaves the tag behind when it injects no script.
  .replace(/<link data-trunk[^>]*>/g, "")
  .replace("<script data-preload>", () => `<script>${preload.trim()}`)
  .replace("<style data-site>", () => `<style>${styles.trim()}`)
  .replace('"korokoro.js"', `"${libraryAddress}"`)
  .replace('"site.js"', `"site.js?v=${digest(script)}"`)
  // Link previews need an absolute address.
  .replace("preview.png", (name) => (KOROKORO_URL ? `${KOROKORO_URL.replace(/\/$/, "")}/${name}` : name));

for (const name of await readdir(site)) {
  if (/\.(js|ts|wasm|xz)$/.test(name)) await rm(join(site, name));
}
const files = {
  "index.html": page,
  "site.js": script,
  ...library,
  ...(await readEngine(wasm)),
};
for (const [name, contents] of Object.entries(files)) await writeFile(join(site, name), contents);
