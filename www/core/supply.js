// Loads the chunks that one page's state has missed.

import { load } from "./engine.js";
import { kernelsOf } from "./likely-chunks.js";
import { arrivals, linked, takeMissed } from "./linker.js";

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
    for (const name of missed) {
      this.#lacking.add(name);
      // Whoever loads it, this page can then use it.
      if (OPTIONAL.includes(name)) arrivals.addEventListener(name, this.#arriveSoon, { once: true });
    }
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

  /**
   * Loads what a reader may soon want. Without a connection, that waits until it is wanted.
   * @param {boolean} isInUse Most readers of a post never touch its embed, which then only needs
   *   to keep its links short.
   */
  prefetch(isInUse) {
    const optional = OPTIONAL.filter((name) => this.#lacking.has(name));
    const wanted = [...optional, "exports", ...kernelsOf([...linked.keys()])];
    for (const name of wanted.filter((name) => isInUse || name === "packing")) {
      if (!prefetched.has(name)) load([name]).catch(() => {});
      prefetched.add(name);
    }
  }

  get #needed() {
    return [...this.#lacking].filter((name) => !OPTIONAL.includes(name));
  }

  /** Not at once, as the chunks that come with it are still to be linked. */
  #arriveSoon = () => queueMicrotask(() => this.#arrive());

  #arrive() {
    for (const name of linked.keys()) this.#lacking.delete(name);
    this.#onLoad();
  }
}
