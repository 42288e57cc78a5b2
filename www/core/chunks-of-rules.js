/** @type {Record<string, RegExp>} What in a program suggests each chunk. */
const SIGNS = {
  pools: /[\d)]d[\d(%f]/i,
  hands: /\b(pool|rep)\(|draw\([^)]*,|\[.* for /i,
  modifiers: /d\d+(k|d[hl]|!)/i,
  unicode: /[^\s -~々ぁ-ー一-鿿！-～]/,
  best_play: /\bchoose\b/i,
};

/**
 * The chunks that a program's text suggests, besides `written`.
 * @param {string} rules
 */
export function chunksOfRules(rules) {
  const code = rules.replace(/["“「].*?["”」]|#.*/g, "");
  return Object.keys(SIGNS).filter((name) => SIGNS[name].test(code));
}
