// One press of Simulate. A million trials take milliseconds, too quick to watch, so the real
// tallies are let into the session over about a second, each power of ten getting equal time.

import { run } from "../core/run.js";

/** @import { Session } from "#engine" */

const DURATION = 1000;
const TICK = 16;
/** Tallies can be megabytes each, so a backlog is taken a few at a time. */
const LONGEST_RELEASE = 10;

export class Playback {
  /** @type {"running" | "finished" | "stopped"} */
  state = "running";
  /** The true time that the trials took, once they are over. */
  milliseconds = 0;
  #session;
  #onChange;
  #stopping = new AbortController();
  /** @type {Uint8Array[]} */
  #waiting = [];
  #start = performance.now();
  /** When the first tally came. */
  #firstTally = 0;
  #duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : DURATION;
  #timer = 0;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** The time that the trials have taken so far. */
  get elapsed() {
    return this.milliseconds || performance.now() - this.#start;
  }

  /** Whether what the session shows is behind what has been played. */
  get replaying() {
    return this.#waiting.length > 0;
  }

  /**
   * @param {import("../core/solution.js").Solution} solution
   * @param {import("../core/lane.js").Lane[]} lanes
   */
  async play(solution, lanes) {
    /** @param {Uint8Array[]} tallies */
    const receive = (tallies) => {
      this.#firstTally ||= performance.now();
      this.#waiting.push(...tallies);
      this.#release();
    };
    const milliseconds = await run(this.#session, solution, lanes, receive, this.#stopping.signal);
    if (this.state !== "running") return;
    // A coarse clock may read 0.
    this.milliseconds = Math.max(milliseconds, 0.1);
    this.#release();
  }

  /** Keeps the trials so far. */
  stop() {
    if (this.state !== "running") return;
    this.milliseconds = this.elapsed;
    this.#stopping.abort();
    this.#duration = 0;
    this.#release();
  }

  /** Ends the run without touching the session again. */
  discard() {
    this.state = "stopped";
    this.#stopping.abort();
    clearTimeout(this.#timer);
  }

  #release() {
    const session = this.#session;
    const part = this.#duration ? (performance.now() - this.#firstTally) / this.#duration : 1;
    const deadline = performance.now() + LONGEST_RELEASE;
    while (this.replaying && session.played <= session.planned ** part && performance.now() <= deadline) {
      session.add(/** @type {Uint8Array} */ (this.#waiting.shift()));
    }
    // What is left after Stop is dropped. The session still has an unbroken prefix.
    if (this.#stopping.signal.aborted) this.#waiting = [];
    clearTimeout(this.#timer);
    if (this.replaying) this.#timer = setTimeout(() => this.#release(), TICK);
    else if (this.milliseconds) this.state = session.played < session.planned ? "stopped" : "finished";
    this.#onChange();
  }
}
