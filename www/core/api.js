// `solve` and `simulate`.

import { Session } from "#engine";
import { complete, load } from "./engine.js";
import { defaultLanguage } from "./language.js";
import { forReport, kernelsOf, likelyChunks } from "./likely-chunks.js";
import { takeThreads } from "./pool.js";
import { unflatten } from "./report.js";
import { run } from "./run.js";
import { follow } from "./solution.js";

/** @import { Report } from "#engine" */

/**
 * @typedef {object} Options
 * @property {number} [workers] How many to use, from 0 (the calling thread, in short chunks)
 *   to 64. By default, one for each core.
 * @property {AbortSignal} [signal] Stops the work. The call resolves with the results so far.
 * @property {(report: Report) => void} [onProgress] Gets the results so far, a few times a second.
 *   If it throws, the work stops and the call rejects.
 */

const PROGRESS_INTERVAL = 100;

/** The milliseconds that a stopped `simulate` still waits for its exact answer. Most are quicker. */
const GRACE = 250;

/**
 * The exact answer to a query. Bad input rejects with an `Error` whose `param` is the key at fault,
 * and whose `fixes` are edits that would work.
 * @param {string | URLSearchParams} query
 * @param {Options} [options]
 * @returns {Promise<Report>}
 */
export function solve(query, options = {}) {
  return call(query, false, options);
}

/**
 * The exact answer to a query, beside its trials.
 * @param {string | URLSearchParams} query
 * @param {Options} [options]
 * @returns {Promise<Report>}
 */
export function simulate(query, options = {}) {
  return call(query, true, options);
}

/**
 * @param {string | URLSearchParams} query
 * @param {boolean} plays
 * @param {Options} options
 */
async function call(query, plays, { workers, signal, onProgress }) {
  // URLSearchParams writes a space as "+", which a query would read as a plus.
  const text = query instanceof URLSearchParams ? String(query).replaceAll("+", "%20") : query;
  if (typeof text !== "string") {
    throw Object.assign(new TypeError("query must be a query string."), { param: "query" });
  }
  const likely = await likelyChunks(text);
  await load([...likely, ...forReport(likely), ...(plays ? kernelsOf(likely) : [])]);
  const threads = takeThreads(workers);
  const session = await complete(() => new Session(text, defaultLanguage(), plays));
  const ending = new AbortController();
  try {
    await fill(session, plays, threads, { signal, onProgress }, ending.signal);
    ending.abort();
    return unflatten(await complete(() => session.report()));
  } finally {
    ending.abort();
    session.free();
  }
}

/**
 * Gives the session its results, and settles once it has all that it is going to get.
 * @param {Session} session
 * @param {boolean} plays
 * @param {import("./thread.js").Thread[]} threads
 * @param {Options} options
 * @param {AbortSignal} ended
 * @returns {Promise<void>}
 */
function fill(session, plays, threads, { signal, onProgress }, ended) {
  return new Promise((resolve, reject) => {
    const tell = throttled(session, onProgress);
    const playing = new AbortController();
    let [isSolved, isPlayed] = [false, !plays];

    const endPlay = () => {
      playing.abort();
      isPlayed = true;
      if (isSolved) resolve();
    };
    const stop = () => {
      endPlay();
      if (plays) setTimeout(resolve, GRACE);
      else resolve();
    };
    /** @param {import("#engine").News} news */
    const onNews = (news) => {
      // Whatever is thrown here is this call's alone: others may follow the same solution.
      try {
        const progress = session.receive(news);
        if (progress === "failed") return resolve();
        isSolved = progress === "solved";
        if ((plays ? "played" : "solved") in news && !signal?.aborted) tell();
        if (isSolved && isPlayed) resolve();
      } catch (error) {
        playing.abort();
        reject(error);
      }
    };

    ended.addEventListener("abort", () => playing.abort());
    signal?.addEventListener("abort", stop, { signal: ended });
    if (signal?.aborted) stop();
    follow(session.solveJob(), threads, { onNews, onError: reject }, ended);
    if (plays) run(session.playJob(), threads, onNews, playing.signal).then(endPlay, reject);
    // A first report estimates the default trials, which is best done while the solver is at work.
    else session.report();
  });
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
    onProgress(unflatten(session.report()));
    // A large report must not take over the thread.
    next = now + Math.max(PROGRESS_INTERVAL, 5 * (performance.now() - now));
  };
}
