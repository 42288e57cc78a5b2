// A loaded element: joins the page's state to the views, and decides when to draw.

import { Driver } from "../core/driver.js";
import { DownloadError } from "../core/engine.js";
import { address } from "./address.js";
import { ChartView } from "./chart.js";
import { patch } from "./dom.js";
import { EmbedDialog } from "./embed.js";
import { keepingFocus } from "./focus.js";
import { Gallery } from "./gallery.js";
import { layout } from "./layout.js";
import { Sharing } from "./share.js";
import { speaker } from "./text.js";

/** @import { Lang, Event as PageEvent, View } from "#engine" */

/**
 * @typedef {object} Change The `detail` of the element's `change` event.
 * @property {string} link The canonical query string of what is shown.
 * @property {string} title
 * @property {Lang} lang
 * @property {string} theme `light`, `dark`, or empty for the system's.
 * @property {boolean} embed Whether the layout is compact.
 * @property {boolean} navigated Whether the reader chose another game or example.
 */

const FIRST_PAINT_WAIT = 1000;

/** The milliseconds for which the last view stays, in case a missing chunk is quick to come. */
const CHUNK_WAIT = 150;

export class Playground {
  /** @type {View} */
  view;
  /** The address of the full page, or nothing where there is none. */
  page;
  /** @type {ReturnType<Driver["supply"]["shortfall"]>} Why the view is not whole. */
  shortfall;
  /** The first frame leaves out the long tables at the foot of the page, to show the chart sooner. */
  hasTables = false;
  chart = new ChartView(this);
  sharing = new Sharing(this);
  gallery = new Gallery(this);
  embedding = new EmbedDialog(this);

  #root;
  #driver;
  #onStuck;
  #lang;
  #systemDark = matchMedia("(prefers-color-scheme: dark)");
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #listening = new AbortController();
  #frame = 0;
  /** No frame is drawn before this time, so that a heavy chart leaves the page responsive. */
  #restUntil = 0;
  #holdUntil = performance.now() + FIRST_PAINT_WAIT;
  /** @type {number | undefined} */
  #shortSince;
  #isPatching = false;
  #navigated = false;
  /** @type {Omit<Change, "navigated"> | undefined} */
  #announced;
  #isClosed = false;

  /**
   * @param {ShadowRoot} root
   * @param {Lang} lang For a query that names none.
   * @param {string} page
   * @param {(error: unknown) => void} onStuck Called when a chunk fails to load, if there is no view
   *   to say so in, or the site has moved on to another release.
   */
  constructor(root, lang, page, onStuck) {
    this.#onStuck = onStuck;
    this.#root = root;
    this.#lang = lang;
    this.page = page;
    this.#driver = new Driver(this.#host, (effect) => this.#display(effect));
    this.view = this.state.view();
    this.#listen();
  }

  /** For drawing and exporting. All changes go through {@link send}. */
  get state() {
    return this.#driver.state;
  }

  get say() {
    return speaker(this.view.form.lang);
  }

  /** The last link that was announced. It is empty until there has been a view. */
  get link() {
    return this.#announced?.link ?? "";
  }

  get dark() {
    return this.view.dark;
  }

  /** @param {string} changes */
  address(changes) {
    return address(this.page, this.state.export({ link: changes }));
  }

  /** @param {PageEvent} event */
  send(event) {
    // Removing an element makes it lose focus, and so fire events, in the middle of a patch.
    if (this.#isPatching) queueMicrotask(() => this.send(event));
    else this.#driver.send(event);
  }

  /** @param {string} query */
  open(query) {
    // As after Back, when a dialog would cover another game than it was opened on.
    for (const dialog of this.#root.querySelectorAll("dialog")) dialog.close();
    this.send({ open: query });
  }

  /** @param {string} changes */
  edit(changes) {
    this.send({ edit: changes });
  }

  /**
   * @param {Lang} lang
   * @param {string} page
   */
  rehost(lang, page) {
    this.#lang = lang;
    this.page = page;
    this.send({ host: this.#host });
  }

  /** Tries again after the engine has failed to load. */
  reload() {
    this.#driver.supply.load();
    this.#render();
  }

  pause() {
    this.send("pause");
    this.#listening.abort();
  }

  /** Leaves the element to another. */
  close() {
    this.#isClosed = true;
    this.pause();
  }

  resume() {
    if (!this.#listening.signal.aborted) return;
    this.#listen();
    this.send({ host: this.#host });
    this.send("resume");
  }

  /** Updates the DOM alone, for a change that leaves the view as it is. */
  patch() {
    if (this.#isClosed) return;
    this.#isPatching = true;
    try {
      keepingFocus(this.#root, () => patch(this.#root, layout(this)));
    } finally {
      this.#isPatching = false;
    }
    this.#driver.supply.check();
  }

  get #host() {
    return { lang: this.#lang, dark: this.#systemDark.matches, reducedMotion: this.#reducedMotion.matches };
  }

  /** @param {import("../core/driver.js").DisplayEffect} effect */
  #display(effect) {
    if (effect.type === "navigate") this.#navigated = true;
    else if (effect.type === "showTip") this.chart.showTip(effect.value);
    else if (effect.type === "renderSoon") this.#renderSoon();
    else if (effect.type === "unloaded") this.#unloaded(effect.value);
    else {
      this.sharing.clear();
      this.#render();
    }
  }

  /** @param {unknown} error */
  #unloaded(error) {
    if (!this.#announced || (error instanceof DownloadError && error.isGone)) this.#onStuck(error);
    this.#render();
  }

  #renderSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (performance.now() < this.#restUntil) this.#renderSoon();
      else this.#render();
    });
  }

  #render() {
    if (this.#isClosed) return;
    const [start, view] = [performance.now(), this.state.view()];
    if (!this.#adopt(view, start)) return;
    const { answered, solving, run } = this.view;
    // The first paint waits a moment for the answer, so that nothing jumps when it comes.
    if (solving !== null && !answered && start < this.#holdUntil) return this.#renderSoon();
    this.#holdUntil = 0;
    this.patch();
    this.chart.draw();
    this.#announce(view);
    if (!this.hasTables) requestAnimationFrame(() => setTimeout(() => this.#addTables()));
    this.#driver.supply.prefetch(!view.form.embed || Boolean(this.#root.activeElement));
    // In a long run, ten frames a second are plenty and leave the cores to the workers.
    const rest = run.running && !run.replaying && run.progress > 0 ? 100 : 0;
    this.#restUntil = start + Math.max(rest, 3 * (performance.now() - start));
  }

  #addTables() {
    this.hasTables = true;
    this.patch();
  }

  /**
   * Makes a view the present one, unless it lacks a chunk and can wait for that.
   * @param {View} view
   * @param {number} now
   */
  #adopt(view, now) {
    const shortfall = this.#driver.supply.shortfall(view);
    this.#shortSince = shortfall ? (this.#shortSince ?? now) : undefined;
    if (shortfall && !this.#announced) return false;
    if (this.#shortSince !== undefined && now < this.#shortSince + CHUNK_WAIT) {
      this.#announce(view);
      this.#renderSoon();
      return false;
    }
    // Without its chunk, any input may be refused, and any error may lack its words.
    if (shortfall) for (const field of view.form.fields) field.error = null;
    [this.view, this.shortfall] = [view, shortfall];
    return true;
  }

  /** @param {View} view */
  #announce({ link, form: { title, lang, theme, embed } }) {
    const shown = { link, title, lang, theme, embed };
    /** @type {Change} */
    const detail = { ...shown, navigated: this.#navigated };
    this.#navigated = false;
    if (JSON.stringify(this.#announced) === JSON.stringify(shown)) return;
    this.#announced = shown;
    this.#root.host.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #listen() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // An edit that still waits for its frame must be announced, or a reload would lose it.
    addEventListener("pagehide", () => this.#frame && this.#render(), { signal });
    for (const touch of ["pointerdown", "focusin"]) {
      this.#root.addEventListener(touch, () => this.#driver.supply.prefetch(true), { signal });
    }
    for (const preference of [this.#systemDark, this.#reducedMotion]) {
      preference.addEventListener("change", () => this.send({ host: this.#host }), { signal });
    }
    const followDensity = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          this.#renderSoon();
          followDensity();
        },
        { signal, once: true },
      );
    followDensity();
  }
}
