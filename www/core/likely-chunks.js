/**
 * The chunks that a query probably needs. Only the engine can read it for sure, so a wrong guess
 * costs a second round of downloads, and no more.
 * @param {string} query
 */
export function likelyChunks(query) {
  const value = (/** @type {string} */ key) =>
    new RegExp(`(?:^|[?#&;])${key}=([^&#]+)`, "i").exec(query)?.[1];
  const game = (value("game") ?? "pirate").toLowerCase().replaceAll("-", "_");
  return [
    game,
    ...(value("sweep") ? ["sweeps"] : []),
    ...(/^(map|strategy|convergence)/i.test(value("chart") ?? "") ? ["charts"] : []),
    ...(value("rules")?.includes("choose") ? ["best_play"] : []),
  ];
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
export const forReport = (names) => (names.includes("dice") ? ["report", "alternatives"] : ["report"]);
