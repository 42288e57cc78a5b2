// <korokoro-sim query="…">: loads when it nears the viewport, and keeps to itself in a host page.

import styles from "#styles";
import { load } from "../core/engine.js";
import { defaultLanguage } from "../core/language.js";
import { likelyChunks } from "../core/likely-chunks.js";
import { takeThreads } from "../core/pool.js";
import { HOME, successorAfter, TAG } from "../core/release.js";
import { pair } from "./address.js";
import { h, patch } from "./dom.js";
import { playgrounds } from "./embed.js";
import { causeOf, placeholder } from "./placeholder.js";
import { Playground } from "./playground.js";
import { ignoreDoubleTaps } from "./taps.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Defines the element, unless another copy of this script has. */
export function defineElement() {
  if (customElements.get(TAG)) return;

  class KorokoroSim extends HTMLElement {
    static observedAttributes = ["query", "lang", "page"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {Playground | undefined} */
    #playground;
    /** @type {string | undefined} The tag of a later release's element, which stands in for this one. */
    #successor;
    /** @type {IntersectionObserver | undefined} */
    #nearness;
    #opened = "";

    constructor() {
      super();
      ignoreDoubleTaps(this.#root);
      for (const type of ["keydown", "keypress", "keyup"]) this.#root.addEventListener(type, keepKey);
      const rules = new MutationObserver(() => this.#query === this.#opened || this.#open());
      rules.observe(this, { childList: true, characterData: true, subtree: true });
    }

    connectedCallback() {
      if (this.#playground || this.#successor) return this.#playground?.resume();
      try {
        // Adopted, because a host's CSP may forbid style elements.
        if (!sheet) {
          sheet = new CSSStyleSheet();
          sheet.replaceSync(styles);
        }
        this.#root.adoptedStyleSheets = [sheet];
        this.#say("loading");
        if (this.getAttribute("loading") === "eager") return void this.#start();
        const near = (/** @type {IntersectionObserverEntry[]} */ entries) =>
          entries.some((entry) => entry.isIntersecting) && this.#start();
        this.#nearness = new IntersectionObserver(near, { rootMargin: "600px" });
        this.#nearness.observe(this);
      } catch {
        this.#say("oldBrowser");
      }
    }

    disconnectedCallback() {
      this.#nearness?.disconnect();
      // A move is a removal and an insertion in one task, and should not end a run.
      queueMicrotask(() => this.isConnected || this.#playground?.pause());
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === "query") this.#open();
      else if (this.#successor) this.#handOver(this.#successor);
      else this.#playground?.rehost(defaultLanguage(this), this.#page);
    }

    get #query() {
      const query = this.getAttribute("query") ?? "";
      const rules = this.querySelector(':scope > script[type="text/plain" i]')?.textContent;
      if (!rules) return query;
      const game = !/(^|[?&;])game=/i.test(query) && "game=custom";
      return [game, query.replace(/^\?/, ""), pair("rules", unindent(rules))].filter(Boolean).join("&");
    }

    /** The full page's address, or nothing where there is none. */
    get #page() {
      const page = this.getAttribute("page") ?? HOME;
      if (!page) return "";
      const link = document.createElement("a");
      link.href = page;
      link.search = link.hash = "";
      return link.protocol === "javascript:" ? "" : link.href;
    }

    async #start() {
      this.#nearness?.disconnect();
      this.#say("loading");
      if (this.#playground) return this.#playground.reload();
      try {
        takeThreads(1)[0].wake();
        await load(await likelyChunks(this.#query));
        if (!this.isConnected || this.#playground) return;
        this.#playground = new Playground(this.#root, defaultLanguage(this), this.#page, this.#fail);
        playgrounds.set(this, this.#playground);
        this.#open();
      } catch (error) {
        await this.#fail(error);
      }
    }

    /** @param {unknown} error */
    #fail = (error) => {
      const handOver = (/** @type {{ tag: string }} */ { tag }) => {
        const query = this.#playground?.link || this.#query;
        this.#playground?.close();
        this.#playground = undefined;
        this.#handOver(tag);
        this.#root.firstElementChild?.setAttribute("query", query);
      };
      // A view that is there says so by itself.
      const say = () => this.#playground?.link || this.#say(causeOf(error));
      return successorAfter(error).then(handOver, say);
    };

    #open() {
      this.#opened = this.#query;
      this.#playground?.open(this.#opened);
      // Set directly, because the same query as before also opens anew.
      if (this.#successor) this.#root.firstElementChild?.setAttribute("query", this.#opened);
    }

    /** @param {string} tag */
    #handOver(tag) {
      this.#successor = tag;
      const props = {
        page: this.#page,
        lang: defaultLanguage(this),
        framed: this.hasAttribute("framed"),
        loading: "eager",
        exportparts: "languages",
        onchange: (/** @type {CustomEvent} */ { detail }) =>
          this.dispatchEvent(new CustomEvent("change", { detail })),
      };
      patch(this.#root, [h(`${tag}.successor`, props)]);
    }

    /** @param {import("./placeholder.js").Status} status */
    #say(status) {
      const host = { query: this.#query, page: this.#page, lang: defaultLanguage(this) };
      patch(this.#root, [placeholder(status, host, () => this.#start())]);
    }
  }
  customElements.define(TAG, KorokoroSim);
}

/**
 * The host sees every key as pressed on the element, not in a field, and would take it for a shortcut.
 * It still gets the two that lead out, unless they were used here.
 * @param {Event} event
 */
function keepKey(event) {
  const leadsOut = event instanceof KeyboardEvent && ["Tab", "Escape"].includes(event.key);
  const inDialog = event.target instanceof Element && event.target.closest("dialog");
  if (!leadsOut || inDialog || event.defaultPrevented) event.stopPropagation();
}

/**
 * Text without the indentation and the blank ends that the HTML around it gave it.
 * @param {string} text
 */
function unindent(text) {
  const lines = text.replace(/^\s*\n|\s+$/g, "").split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}
