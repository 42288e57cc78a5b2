// Loads the chunks that one page's state has missed.

import { load } from "./engine.js";
import { kernelsOf } from "./likely-chunks.js";
import { linked, takeMissed } from "./linker.js";

/** Chunks that only add to a view, which is as good as whole without them. */
const OPTIONAL = ["alternatives", "packing", "pilot"];

/** @type {Set<string>} */
const prefetched = new Set();

export class Supply {
  #hasFailed = false;
  /** @type {Set<string>} */
  #lacking = new Set();
  #onLoad;
  #onFailure;

  /**
   * @param {() => void} onLoad
   * @param {(error: unknown) => void} onFailure
   */
  constructor(onLoad, onFailure) {
    this.#onLoad = onLoad;
    this.#onFailure = onFailure;
  }

  /**
   * To follow the making of a view. A valid form needs none of what earlier ones missed.
   * @param {import("#engine").View} view
   * @returns {"loading" | "cannotLoad" | undefined} Why the view is not whole.
   */
  shortfall({ form, postponed }) {
    const isShort = this.check() || (this.#needed.length > 0 && (!form.valid || postponed));
    return isShort ? (this.#hasFailed ? "cannotLoad" : "loading") : undefined;
  }

  /**
   * To follow each call to the state. Returns whether that missed a chunk that it needs.
   * @param {{ retry?: boolean }} [options] Whether to try again for what has failed to load.
   */
  check({ retry = false } = {}) {
    const missed = takeMissed();
    const needed = missed.filter((name) => !OPTIONAL.includes(name));
    const isNew = needed.some((name) => !this.#lacking.has(name));
    for (const name of missed) this.#lacking.add(name);
    if (isNew || (retry && this.#hasFailed && needed.length > 0)) this.load(needed);
    return needed.length > 0;
  }

  load(names = this.#needed) {
    this.#hasFailed = false;
    const fail = (/** @type {unknown} */ error) => {
      this.#hasFailed = true;
      this.#onFailure(error);
    };
    load(names).then(() => this.#arrive(), fail);
  }

  /** Loads what a reader may soon want. Without a connection, that waits until it is wanted. */
  prefetch() {
    const optional = OPTIONAL.filter((name) => this.#lacking.has(name));
    const untried = ["exports", ...kernelsOf([...linked.keys()])].filter((name) => !prefetched.has(name));
    for (const name of untried) prefetched.add(name);
    for (const name of optional) this.#lacking.delete(name);
    load(untried).catch(() => {});
    if (optional.length > 0) load(optional).then(this.#onLoad, () => {});
  }

  get #needed() {
    return [...this.#lacking].filter((name) => !OPTIONAL.includes(name));
  }

  #arrive() {
    for (const name of linked.keys()) this.#lacking.delete(name);
    this.#onLoad();
  }
}
