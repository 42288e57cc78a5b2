import { chunksOfRules } from "./chunks-of-rules.js";

/** Packed rules are looked into up to this length, which bounds what they can unpack to. */
const LONGEST_PACKED = 8000;

/**
 * The chunks that a query probably needs. Only the engine can read it for sure, so a wrong guess
 * costs a second round of downloads, and no more.
 * @param {string} query
 */
export async function likelyChunks(query) {
  const value = (/** @type {string} */ key) =>
    new RegExp(`(?:^|[?#&;])${key}=([^&#]+)`, "i").exec(query)?.[1];
  const game = (value("game") ?? "pirate").toLowerCase().replaceAll("-", "_");
  const [packed, typed] = [
    value("packed"),
    new URLSearchParams(`rules=${value("rules") ?? ""}`).get("rules"),
  ];
  const rules = packed && packed.length < LONGEST_PACKED ? await unpack(packed).catch(() => "") : typed;
  return [
    game,
    ...(packed ? ["unpacking"] : []),
    ...(value("sweep") ? ["sweeps"] : []),
    ...(/^(map|strategy|convergence)/i.test(value("chart") ?? "") || value("best-at") ? ["charts"] : []),
    ...chunksOfRules(rules ?? ""),
  ];
}

/** @param {string} packed */
async function unpack(packed) {
  const digits = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Response(Uint8Array.from(digits, (digit) => digit.charCodeAt(0))).body;
  return new Response(deflated?.pipeThrough(new DecompressionStream("deflate-raw"))).text();
}

/**
 * The chunks that exist among some names, with all that they come with.
 * @param {string[]} names
 * @returns {string[]}
 */
export function withCompanions(names) {
  const known = names.filter((name) => Object.keys(COMPANIONS).includes(name));
  return [...new Set(known.flatMap((name) => [name, ...withCompanions(COMPANIONS[name])]))];
}

/**
 * The chunks for playing the games of some others.
 * @param {string[]} names
 */
export const kernelsOf = (names) => withCompanions(withCompanions(names).map((name) => `${name}_play`));

/**
 * The chunks for the API's report on the games of some others.
 * @param {string[]} names
 */
export const forReport = (names) => [
  "report",
  ...(names.includes("dice") ? ["alternatives"] : []),
  ...(withCompanions(names).includes("written") ? ["pilot"] : []),
];
