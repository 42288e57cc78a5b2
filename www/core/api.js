// `solve` and `simulate`.

import { Session } from "#engine";
import { defaultLanguage } from "./language.js";
import { takeLanes } from "./pool.js";
import { run } from "./run.js";
import { Solution } from "./solution.js";

/** @import { Report } from "#engine" */

/**
 * @typedef {object} Options
 * @property {number} [workers] How many to use, from 0 (the calling thread, in short chunks)
 *   to 64. By default, one for each core.
 * @property {AbortSignal} [signal] Stops the work. The call resolves with the results so far.
 * @property {(report: Report) => void} [onProgress] Gets the results so far, a few times a second.
 */

const PROGRESS_INTERVAL = 100;

/**
 * The exact answer to a query. Bad input rejects with an `Error` whose `param` is the key at fault.
 * @param {string | URLSearchParams} query
 * @param {Options} [options]
 * @returns {Promise<Report>}
 */
export function solve(query, { workers, signal, onProgress } = {}) {
  return withSession(query, workers, async (session, lanes, ended) => {
    const progress = throttled(session, onProgress);
    const solution = Solution.follow(session, lanes[0], () => solution.exact && progress(), ended);
    await solution.until(() => false, signal ?? ended);
  });
}

/**
 * The exact answer to a query, beside its trials.
 * @param {string | URLSearchParams} query
 * @param {Options} [options]
 * @returns {Promise<Report>}
 */
export function simulate(query, { workers, signal, onProgress } = {}) {
  return withSession(query, workers, async (session, lanes, ended) => {
    session.restart();
    const progress = throttled(session, onProgress);
    const solution = Solution.follow(session, lanes[0], () => {}, ended);
    /** @param {Uint8Array[]} tallies */
    const add = (tallies) => {
      for (const tally of tallies) session.add(tally);
      progress();
    };
    await run(session, solution, lanes, add, signal ?? ended);
    await solution.until(() => false, ended);
  });
}

/**
 * @param {string | URLSearchParams} query
 * @param {number | undefined} workers
 * @param {(session: Session, lanes: import("./lane.js").Lane[], ended: AbortSignal) => Promise<void>} fill
 */
async function withSession(query, workers, fill) {
  // URLSearchParams writes a space as "+", which a query would read as a plus.
  const text = query instanceof URLSearchParams ? String(query).replaceAll("+", "%20") : query;
  if (typeof text !== "string") {
    throw Object.assign(new TypeError("query must be a query string."), { param: "query" });
  }
  const lanes = await takeLanes(workers);
  const session = new Session(text, defaultLanguage());
  const ending = new AbortController();
  try {
    await fill(session, lanes, ending.signal);
    return session.report();
  } finally {
    ending.abort();
    session.free();
  }
}

/**
 * @param {Session} session
 * @param {Options["onProgress"]} onProgress
 */
function throttled(session, onProgress) {
  let next = 0;
  return () => {
    const now = performance.now();
    if (!onProgress || now < next) return;
    onProgress(session.report());
    // A large report must not take over the thread.
    next = now + Math.max(PROGRESS_INTERVAL, 5 * (performance.now() - now));
  };
}
