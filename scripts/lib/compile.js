// Joins www/ and wasm-bindgen's glue into scripts, for the site and for the npm package.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { COMPANIONS } from "./companions.js";
import { readGallery } from "./gallery.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

/** Where the engine is kept between builds. package.json names the glue there `#engine`. */
export const GLUE = "target/glue";

const PIECES = ["core", ...Object.keys(COMPANIONS)];

/**
 * The engine's core and chunks, by the names of their files.
 * @param {string} pattern With `*` for `core` or a chunk's name.
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function readEngine(pattern) {
  const read = async (/** @type {string} */ name) => [
    pattern.replace("*", name),
    await readFile(`${GLUE}/${name}.wasm.xz`),
  ];
  return Object.fromEntries(await Promise.all(PIECES.map(read)));
}

/** @param {string | Uint8Array} contents */
export const digest = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/**
 * One file with all that it imports.
 * @param {string} entry
 * @param {BuildOptions} [options]
 */
export async function compile(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    logLevel: "error",
    // Browsers this old cannot run the engine, but can still parse the script and say so.
    target: "es2020",
    ...options,
    define: { COMPANIONS: JSON.stringify(COMPANIONS), ...options?.define },
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * `korokoro.js`, with the workers' script and the styles inside it, the editor and the gallery, by file name.
 * @param {{ wasm: string, hosted: boolean }} target The pattern of the engine's files, and whether it is for the site.
 */
export async function compileLibrary({ wasm, hosted }) {
  const worker = await compile("www/core/worker.js");
  const editor = await compile("www/editor/index.js", { format: "esm" });
  const editorName = hosted ? `editor-${digest(editor)}.js` : "editor.js";
  const cards = (await readGallery()).map(({ rules, ...card }) => card);
  const define = { GALLERY: JSON.stringify(cards) };
  const gallery = await compile("www/gallery/index.js", { format: "esm", define });
  const galleryName = hosted ? `gallery-${digest(gallery)}.js` : "gallery.js";
  const library = await compile("www/korokoro.js", {
    format: "esm",
    define: {
      WORKER_SOURCE: JSON.stringify(worker),
      HOSTED: String(hosted),
    },
    plugins: [
      stylesAsText,
      addresses(wasm),
      apart(/editor\/index\.js$/, `./${editorName}`),
      apart(/gallery\/index\.js$/, `./${galleryName}`),
    ],
  });
  return { "korokoro.js": library, [editorName]: editor, [galleryName]: gallery };
}

/**
 * Leaves a module out of the bundle, to be imported from an address.
 * @param {RegExp} filter
 * @param {string} path
 * @returns {Plugin}
 */
export const apart = (filter, path) => ({
  name: "apart",
  setup: ({ onResolve }) => onResolve({ filter }, () => ({ path, external: true })),
});

/** @type {Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await compile(path, { target: "esnext" }),
      loader: "text",
    })),
};

/**
 * @param {string} wasm
 * @returns {Plugin}
 */
const addresses = (wasm) => ({
  name: "addresses",
  setup({ onResolve, onLoad }) {
    const entries = PIECES.map(
      (name) => `${name}: () => new URL("./${wasm.replace("*", name)}", import.meta.url)`,
    );
    onResolve({ filter: /^#addresses$/ }, ({ path }) => ({ path, namespace: "addresses" }));
    onLoad({ filter: /./, namespace: "addresses" }, () => ({
      contents: `export const ADDRESSES = { ${entries} };`,
    }));
  },
});
