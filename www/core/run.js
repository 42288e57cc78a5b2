// Shares a run's trials out among threads, and hands their tallies back in order.

import { strategyFor } from "./solution.js";

/** @import { News, PlayJob, Reply } from "#engine" */
/** @import { Thread } from "./thread.js" */

/** A second order waits at each thread, so that no worker idles while the page is busy. */
const ORDERS_IN_FLIGHT = 2;

/**
 * How long one order should take, in milliseconds. Large replies are made rarer, because the main
 * thread has to read them.
 * @param {number} bytes What one reply from each thread comes to.
 */
const orderTime = (bytes) => Math.min(30 + bytes / 5000, 400);

/**
 * Plays a job's trials, until they are all played or `signal` aborts.
 * @param {PlayJob} job With a seed.
 * @param {Thread[]} threads
 * @param {(news: News) => void} onNews
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Resolves after the last trial. After an abort it may never settle.
 */
export async function run(job, threads, onNews, signal) {
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
  try {
    if (!signal.aborted) await shareOut(job, threads, onNews, ending.signal);
  } finally {
    ending.abort();
  }
}

/** @type {typeof run} */
async function shareOut(job, threads, onNews, signal) {
  const { query, trials, blockSize, strategyFrom } = job;
  const strategy = strategyFrom ? await strategyFor(strategyFrom, threads, signal) : undefined;
  if (signal.aborted) return;

  const start = performance.now();
  /** @type {Map<number, { to: number, tallies: Uint8Array[] }>} Batches ahead of their turn. */
  const early = new Map();
  let [handedOut, delivered] = [0, 0];

  function deliver() {
    for (let next = early.get(delivered); next && !signal.aborted; next = early.get(delivered)) {
      early.delete(delivered);
      delivered = next.to;
      onNews({ played: { tallies: next.tallies, milliseconds: performance.now() - start } });
    }
  }

  /**
   * Keeps one order at a thread, while there are trials to hand out.
   * @param {Play} play
   */
  async function feed(play) {
    let wanted = 0;
    while (handedOut < trials && !signal.aborted) {
      // Batches shrink toward the end, so that all threads finish together.
      const share = (trials - handedOut) / (threads.length * ORDERS_IN_FLIGHT);
      const blocks = Math.max(1, Math.round(Math.min(wanted, share) / blockSize));
      const [from, to] = [handedOut, Math.min(trials, handedOut + blocks * blockSize)];
      handedOut = to;
      const { tallies, milliseconds } = await play(from, to);
      const bytes = (tallies[0]?.length ?? 0) * threads.length;
      // A coarse clock may read 0.
      wanted = (to - from) * Math.min(4, orderTime(bytes) / milliseconds);
      early.set(from, { to, tallies });
      deliver();
    }
  }

  const used = threads.slice(0, Math.ceil(trials / blockSize));
  const players = used.map((thread) => prepare(thread, query, strategy, signal));
  await Promise.all(Array.from({ length: ORDERS_IN_FLIGHT }, () => players.map(feed)).flat());
}

/** @typedef {(from: number, to: number) => Promise<Extract<Reply, { type: "played" }>>} Play */

/**
 * @param {Thread} thread
 * @param {string} query
 * @param {Uint8Array | undefined} strategy
 * @param {AbortSignal} signal
 * @returns {Play}
 */
function prepare(thread, query, strategy, signal) {
  /** @type {{ resolve: (played: Awaited<ReturnType<Play>>) => void, reject: (error: Error) => void }[]} */
  const waiting = [];
  /** @param {Reply} reply */
  const onReply = (reply) => {
    if (reply.type === "played") waiting.shift()?.resolve(reply);
    else if (reply.type === "failed") waiting.shift()?.reject(new Error(reply.message));
  };
  const queue = thread.start((job) => ({ prepare: { job, query, strategy } }), onReply, signal);
  return (from, to) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      queue(from, to);
    });
}
