// Does the work that lanes ask for: in a worker, or on the main thread where there is none.

import { Memo, Simulator, Solver } from "#engine";

/**
 * @typedef {{ query: string, strategy?: Uint8Array }} Job Work that takes many requests.
 * @typedef {{ solveFor: number } | { play: [from: number, to: number] }} Request
 * @typedef {{ id: number, job?: Job, request?: Request }} Order
 *   `job` comes with a job's first request. An order without a request ends the job.
 * @typedef {{ progress: number, done: boolean, exact?: Uint8Array, strategy?: Uint8Array }} Solved
 * @typedef {{ tallies: Uint8Array[], milliseconds: number }} Played
 * @typedef {{ result?: Solved | Played, error?: string }} Reply
 */

export class Desk {
  #memo = new Memo();
  /** @type {Map<number, Solver | Simulator>} */
  #jobs = new Map();

  /**
   * @param {Order} order
   * @returns {Reply}
   */
  handle({ id, job, request }) {
    try {
      if (!request) {
        this.#jobs.get(id)?.free();
        this.#jobs.delete(id);
        return {};
      }
      if (job) {
        const { query, strategy } = job;
        this.#jobs.set(
          id,
          "play" in request ? new Simulator(query, strategy) : new Solver(query, this.#memo),
        );
      }
      const worker = this.#jobs.get(id);
      return {
        result:
          "play" in request
            ? play(/** @type {Simulator} */ (worker), ...request.play)
            : solve(/** @type {Solver} */ (worker), request.solveFor),
      };
    } catch (error) {
      return { error: String(error) };
    }
  }
}

/**
 * @param {Simulator} simulator
 * @param {number} from
 * @param {number} to
 * @returns {Played}
 */
function play(simulator, from, to) {
  const start = performance.now();
  return { tallies: simulator.play(from, to), milliseconds: performance.now() - start };
}

/**
 * @param {Solver} solver
 * @param {number} milliseconds
 * @returns {Solved}
 */
function solve(solver, milliseconds) {
  const deadline = performance.now() + milliseconds;
  while (!solver.step() && performance.now() < deadline);
  const { progress, done, exact, strategy } = solver;
  return { progress, done, exact, strategy };
}
