// What the browser of games needs of the gallery's files. docs/gallery.md has their format.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../src/games/gallery/games");

export async function readGallery() {
  const programs = (await readdir(FOLDER)).filter((file) => file.endsWith(".koro"));
  return Promise.all(programs.sort().map((file) => readGame(file.replace(".koro", ""))));
}

/** @param {string} name */
async function readGame(name) {
  const read = (/** @type {string} */ kind) => readFile(`${FOLDER}/${name}.${kind}`, "utf8");
  const [rules, texts] = await Promise.all([read("koro"), read("text")]);
  /** @param {string} start */
  const after = (start) =>
    texts
      .split("\n")
      .find((line) => line.startsWith(start))
      ?.slice(start.length);
  const headings = [...rules.matchAll(/^(?:title|note) "(.*)"$/gm)].map(([, en]) => {
    return { en, ja: after(`${en} | `) };
  });
  return {
    name,
    changes: [`game=${name}`, after("open: ")].filter(Boolean).join("&"),
    rules,
    titles: headings[0],
    words: headings.flatMap(Object.values).join(" "),
  };
}
