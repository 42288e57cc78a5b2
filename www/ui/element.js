// <korokoro-sim query="…">: loads when it nears the viewport, and says why if it cannot.

import styles from "#styles";
import { defaultLanguage } from "../core/language.js";
import { takeLanes } from "../core/pool.js";
import { h, patch } from "./dom.js";
import { Playground } from "./playground.js";

import { speaker } from "./text.js";

const TAG = "korokoro-sim";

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
    /** @type {IntersectionObserver | undefined} */
    #observer;

    connectedCallback() {
      if (this.#playground) return this.#playground.resume();
      try {
        // Adopted, because a host's CSP may forbid style elements.
        if (!sheet) {
          sheet = new CSSStyleSheet();
          sheet.replaceSync(styles);
        }
        this.#root.adoptedStyleSheets = [sheet];
        this.#say("loading");
        const near = (/** @type {IntersectionObserverEntry[]} */ entries) =>
          entries.some((entry) => entry.isIntersecting) && this.#start();
        this.#observer = new IntersectionObserver(near, { rootMargin: "600px" });
        this.#observer.observe(this);
      } catch {
        this.#say("oldBrowser");
      }
    }

    disconnectedCallback() {
      this.#observer?.disconnect();
      // A move is a removal and an insertion in one task, and should not end a run.
      queueMicrotask(() => this.isConnected || this.#playground?.pause());
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === "query") this.#playground?.open(this.#query);
      else this.#playground?.rehost(defaultLanguage(this), this.#page);
    }

    get #query() {
      return this.getAttribute("query") ?? "";
    }

    /** The full page: beside this script, unless a bundler has moved that. */
    get #page() {
      const link = document.createElement("a");
      link.href = this.getAttribute("page") ?? import.meta.url.replace(/[^/]*([?#].*)?$/, "");
      link.search = link.hash = "";
      return link.protocol === "javascript:" ? "" : link.href;
    }

    async #start() {
      this.#observer?.disconnect();
      try {
        const lanes = await takeLanes();
        if (!this.isConnected || this.#playground) return;
        this.#playground = new Playground(this.#root, lanes, defaultLanguage(this), this.#page);
        this.#playground.open(this.#query);
      } catch (error) {
        this.#say(cause(error));
      }
    }

    /** @param {"loading" | ReturnType<typeof cause>} message */
    #say(message) {
      const lang = defaultLanguage(this);
      const named = /\blang=(en|ja)\b/.exec(this.#query)?.[1];
      const say = speaker(named === "en" || named === "ja" ? named : lang);
      const href = `${this.#page}?${this.#query.replace(/^\?/, "").replace(/(^|&)embed=1\b/, "")}`;
      const link = h("a", { href, target: "_blank", rel: "noopener" }, say("fullPage"));
      const theme = /\btheme=(light|dark)\b/.exec(this.#query)?.[1];
      const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      const role = message === "loading" ? "status" : "alert";
      const body = h("p", { role }, say(message));
      patch(this.#root, [
        h(
          "div.app.placeholder",
          { key: message, lang: named ?? lang, class: dark && "dark" },
          body,
          message !== "loading" && link,
        ),
      ]);
    }
  }
  customElements.define(TAG, KorokoroSim);
}

/** @param {unknown} error */
function cause(error) {
  if (typeof WebAssembly === "undefined") return "oldBrowser";
  if (!(error instanceof WebAssembly.CompileError)) return "cannotLoad";
  if (/CSP|Content Security Policy|unsafe-eval|embedder/i.test(error.message)) return "blocked";
  // A host that answers with an error page, or else a browser without SIMD.
  return /magic|start with/i.test(error.message) ? "cannotLoad" : "oldBrowser";
}
