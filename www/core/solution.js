// Exact answers: computed once for everyone who asks, and dropped when no one is waiting.

import { newJobId } from "./lane.js";

/** @import { Session } from "#engine" */
/** @import { Lane } from "./lane.js" */

const MOST_REMEMBERED = 8;

/** @type {Map<string, Solution>} */
const solutions = new Map();

export class Solution {
  progress = 0;
  done = false;
  /** @type {Uint8Array | undefined} */
  exact;
  /** @type {Uint8Array | undefined} */
  strategy;
  /** @type {unknown} */
  error;
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /**
   * Keeps `session` up to date with its exact answer, until that is complete or `signal` aborts.
   * @param {Session} session
   * @param {Lane} lane Always the pool's first, whose desk remembers strategies.
   * @param {() => void} onNews
   * @param {AbortSignal} signal
   */
  static follow(session, lane, onNews, signal) {
    const key = session.playKey;
    const known = solutions.get(key);
    const solution = known ?? new Solution();
    // A map keeps insertion order, so the first is the one least lately used.
    solutions.delete(key);
    solutions.set(key, solution);
    for (const [old, { done }] of solutions) {
      if (done && solutions.size > MOST_REMEMBERED) solutions.delete(old);
    }

    /** @type {Uint8Array | undefined} */
    let given;
    const give = () => {
      if (solution.exact && solution.exact !== given) session.setExact(solution.exact, solution.done);
      given = solution.exact;
    };
    give();
    solution.#watch(() => {
      give();
      onNews();
    }, signal);
    if (!known) solution.#compute(key, session.query, lane);
    return solution;
  }

  /**
   * Resolves once `ready` holds, the solution is complete, or `signal` aborts.
   * @param {() => unknown} ready
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  until(ready, signal) {
    return new Promise((resolve, reject) => {
      const check = () => {
        if (this.error) reject(this.error);
        else if (this.done || signal.aborted || ready()) resolve();
      };
      this.#watch(check, signal);
      signal.addEventListener("abort", check);
      check();
    });
  }

  /**
   * @param {() => void} watcher
   * @param {AbortSignal} signal
   */
  #watch(watcher, signal) {
    if (this.done || signal.aborted) return;
    this.#watchers.add(watcher);
    signal.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  /**
   * @param {string} key
   * @param {string} query
   * @param {Lane} lane
   */
  async #compute(key, query, lane) {
    const id = newJobId();
    while (!this.done && !this.error && this.#watchers.size > 0) {
      try {
        const step = await lane.call(id, { query }, { solveFor: lane.sliceFor() });
        Object.assign(this, step, {
          exact: step.exact ?? this.exact,
          strategy: step.strategy ?? this.strategy,
        });
      } catch (error) {
        this.error = error;
      }
      for (const watcher of [...this.#watchers]) watcher();
    }
    this.#watchers.clear();
    if (!this.done) solutions.delete(key);
    lane.forget(id);
  }
}
