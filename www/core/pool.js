// The lanes that all elements and calls share. A lane starts its worker with its first order.

import { loadEngine } from "./engine.js";
import { Lane } from "./lane.js";

const MOST_WORKERS = 64;

/** @type {Lane[]} */
const lanes = [];
const mainThread = new Lane();

/**
 * The first `workers` lanes, or for 0 the main thread's.
 * @param {number} [workers] By default, one for each core.
 */
export async function takeLanes(workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS)) {
  if (!Number.isInteger(workers) || workers < 0 || workers > MOST_WORKERS) {
    const message = `workers must be a whole number from 0 to ${MOST_WORKERS}.`;
    throw Object.assign(new RangeError(message), { param: "workers" });
  }
  const module = await loadEngine();
  while (lanes.length < workers) lanes.push(new Lane(module));
  return workers === 0 ? [mainThread] : lanes.slice(0, workers);
}
