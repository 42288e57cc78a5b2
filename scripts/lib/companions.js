// Every chunk that `lazy!` names, with the chunks that are loaded along with it.
//
// That saves a round trip, and the chunk's file leaves out whatever they have.

import { chunksOfRules } from "../../www/core/chunks-of-rules.js";
import { readGallery } from "./gallery.js";

const gallery = (await readGallery()).map(({ name, rules }) => [
  name.replaceAll("-", "_"),
  ["written", ...chunksOfRules(rules)],
]);

/** @type {Record<string, string[]>} */
const OF_GAMES = {
  pirate: ["tallies"],
  choice: ["tallies"],
  subaru: ["tallies"],
  yacht: ["tallies"],
  dice: [],
  custom: ["written"],
  ...Object.fromEntries(gallery),
};

export const GAMES = Object.keys(OF_GAMES);

/** @type {Record<string, string[]>} */
export const COMPANIONS = {
  ...OF_GAMES,

  dice_play: ["dice", "tallies"],
  dice_errors: [],
  other_tools: ["dice", "dice_errors"],
  alternatives: ["dice", "other_tools"],

  written: [],
  pools: ["written"],
  modifiers: ["pools"],
  unicode: [],
  throws: ["written"],
  hands: ["pools", "throws"],
  pilot: ["throws"],
  written_play: ["written", "pilot", "tallies"],
  written_errors: ["dice_errors"],
  best_play: ["written"],
  editor: ["written", "written_errors", "unicode"],
  // A page reads the links that it writes.
  packing: ["unpacking"],
  unpacking: [],

  tallies: [],
  notices: [],
  sweeps: [],
  charts: [],
  exports: [],
  report: [],
};

/** @type {(chunk: string) => string[]} */
export const withCompanions = (chunk) => [chunk, ...COMPANIONS[chunk].flatMap(withCompanions)];

/**
 * What a game's first chart needs of the engine.
 * @param {string} game
 */
export const firstChunks = (game) => [...new Set(["core", ...withCompanions(game)])];
