// Puts a report together from the pieces in which it leaves the engine.

/** @import { Flattened, Position, Report } from "#engine" */

/**
 * @param {Flattened} pieces
 * @returns {Report}
 */
export function unflatten([report, ...tables]) {
  report.strategy?.forEach((policy, index) => {
    policy.positions = positions(...tables[index], policy.knowing.length);
  });
  return report;
}

/**
 * @param {Float64Array} numbers In which NaN stands for the next of the texts.
 * @param {string[]} texts
 * @param {number} width How many values are known.
 */
function positions(numbers, texts, width) {
  /** @type {Position[]} */
  const all = [];
  let [at, textsUsed] = [0, 0];
  while (at < numbers.length) {
    /** @type {Position["known"]} */
    const known = [];
    for (const end = at + width; at < end; at++) {
      known.push(Number.isNaN(numbers[at]) ? texts[textsUsed++] : numbers[at]);
    }
    /** @type {Position} */
    const position = { known, best: numbers[at++], costs: [], visits: numbers[at++] };
    for (let left = numbers[at++]; left > 0; left--) position.costs.push([numbers[at++], numbers[at++]]);
    all.push(position);
  }
  return all;
}
