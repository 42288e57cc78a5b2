// Exact answers: computed once for everyone who asks, and dropped when no one is waiting.

/** @import { News, Reply, SolveJob } from "#engine" */
/** @import { Thread } from "./thread.js" */

/** @typedef {{ onNews: (news: News) => void, onError: (error: Error) => void }} Follower */

const MOST_REMEMBERED = 8;

/** @type {Map<string, Solution>} By the job's key, the least lately used first. */
const solutions = new Map();

/**
 * Gives `follower` all that is known of a job's exact answer, at once, and then whatever comes
 * until it is complete or `signal` aborts.
 * @param {SolveJob} job
 * @param {Thread[]} threads
 * @param {Follower} follower
 * @param {AbortSignal} signal
 */
export function follow(job, threads, follower, signal) {
  const solution = solutions.get(job.key) ?? new Solution(job, threads);
  solutions.delete(job.key);
  solutions.set(job.key, solution);
  for (const [key, { done }] of solutions) {
    if (done && solutions.size > MOST_REMEMBERED) solutions.delete(key);
  }
  solution.add(follower, signal);
}

/**
 * The strategy that a job's simulated players follow. It never comes if `signal` aborts.
 * @param {SolveJob} job
 * @param {Thread[]} threads
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array | undefined>}
 */
export function strategyFor(job, threads, signal) {
  return new Promise((resolve, onError) => {
    const onNews = () => {
      const solution = solutions.get(job.key);
      if (solution?.strategy || solution?.done) resolve(solution.strategy);
    };
    follow(job, threads, { onNews, onError }, signal);
  });
}

class Solution {
  /** @type {Uint8Array | undefined} */
  strategy;
  #job;
  /** @type {Map<number, News>} Each part's latest results. */
  #exacts = new Map();
  #partsBegun = 0;
  #partsDone = 0;
  /** @type {Set<Follower>} */
  #followers = new Set();
  #solving = new AbortController();

  /**
   * @param {SolveJob} job
   * @param {Thread[]} threads A job of one part goes to the first, which remembers strategies.
   */
  constructor(job, threads) {
    this.#job = job;
    for (const thread of threads) this.#beginPart(thread);
  }

  get done() {
    return this.#partsDone === this.#job.parts;
  }

  /**
   * @param {Follower} follower
   * @param {AbortSignal} signal
   */
  add(follower, signal) {
    if (!this.done) {
      this.#followers.add(follower);
      signal.addEventListener("abort", () => {
        if (this.#followers.delete(follower) && this.#followers.size === 0 && !this.done) this.#abandon();
      });
    }
    for (const news of this.#exacts.values()) if (!signal.aborted) follower.onNews(news);
  }

  /** @param {Thread} thread */
  #beginPart(thread) {
    if (this.#partsBegun === this.#job.parts) return;
    const [part, { query }] = [this.#partsBegun++, this.#job];
    const onReply = (/** @type {Reply} */ reply) => this.#receive(reply, part, thread);
    thread.start((job) => ({ solve: { job, query, part } }), onReply, this.#solving.signal);
  }

  /**
   * @param {Reply} reply
   * @param {number} part
   * @param {Thread} thread
   */
  #receive(reply, part, thread) {
    if (reply.type === "failed") return this.#fail(new Error(reply.message));
    if (reply.type !== "solved") return;
    const { exact, strategy, progress, done } = reply;
    const { parts } = this.#job;
    this.strategy = strategy ?? this.strategy;
    const news = exact && { solved: { exact, strategy: parts === 1 ? this.strategy : undefined, done } };
    if (news) this.#exacts.set(part, news);
    if (done) {
      this.#partsDone++;
      this.#beginPart(thread);
    }
    this.#tell({ solving: parts > 1 ? this.#partsDone / parts : progress });
    if (news) this.#tell(news);
    if (this.done) this.#followers.clear();
  }

  /** @param {News} news */
  #tell(news) {
    for (const { onNews } of this.#followers) onNews(news);
  }

  /** @param {Error} error */
  #fail(error) {
    const followers = [...this.#followers];
    this.#followers.clear();
    this.#abandon();
    for (const { onError } of followers) onError(error);
  }

  #abandon() {
    this.#solving.abort();
    solutions.delete(this.#job.key);
  }
}
