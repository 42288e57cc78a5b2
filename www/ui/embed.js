// The Embed dialog: three snippets, and a live preview.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { copy, isLoopback } from "./share.js";
import { SNIPPETS } from "./snippets.js";

/** @import { Playground } from "./playground.js" */

/** A phone's column of text, where an embed is tallest. */
const NARROWEST = 300;

export class EmbedDialog {
  #ui;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #open = false;
  /** @type {keyof typeof SNIPPETS} */
  #kind = "iframe";
  #picture = "";
  #height = 720;
  #message = "";
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  /** @param {Playground} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  open() {
    this.#open = true;
    this.#show("iframe");
    this.#dialog?.showModal();
  }

  view() {
    const ref = (/** @type {HTMLDialogElement} */ dialog) => {
      this.#dialog = dialog;
    };
    const onclose = () => {
      this.#open = false;
      this.#resizing.disconnect();
      this.#ui.patch();
    };
    return h(
      "dialog",
      { ref, onclose, "aria-label": this.#ui.say("embedTitle") },
      this.#open ? this.#content() : [],
    );
  }

  #content() {
    const { say, page, model, sharing } = this.#ui;
    const { lang, question, game } = model.form;
    const query = this.#ui.address(`lang=${lang}&embed=1`).slice(page.length + 1);
    const snippet = SNIPPETS[this.#kind]({
      page,
      query,
      address: this.#ui.address("-embed="),
      title: question,
      height: this.#height,
      picture: this.#picture.trim() || `korokoro-${game}.png`,
    });
    const kinds = /** @type {const} */ (["iframe", "script", "image"]).map((kind) =>
      button(say(kind), () => this.#show(kind), { "aria-pressed": kind === this.#kind }),
    );
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      this.#picture = target.value;
      this.#ui.patch();
    };
    const address = h("input", { type: "url", value: this.#picture, placeholder: "https://", oninput });
    return [
      h(
        "div.dialog-head",
        {},
        h("h2", {}, say("embedTitle")),
        button(say("close"), () => this.#dialog?.close()),
      ),
      isLoopback(page) && h("div.notices", {}, h("p", {}, say("loopback"))),
      h("div.switch", { role: "group", "aria-label": say("snippet") }, kinds),
      h("p", {}, say(`${this.#kind}For`)),
      this.#kind === "image" &&
        h(
          "div.upload",
          {},
          button(say("save", { format: "PNG" }), () => sharing.savePicture(), { disabled: !model.ready }),
          h("label", {}, h("span.label", {}, say("imageAddress")), address),
        ),
      h("textarea", { readonly: true, rows: 5, value: snippet, "aria-label": say("snippet") }),
      h(
        "div.copy",
        {},
        button(say("copy"), () => this.#copy(snippet), { class: "primary" }),
        h("span.hint", { role: "status" }, this.#message),
      ),
      h("h3", {}, say("preview")),
      h("korokoro-sim", { query, page }),
      // An unseen twin at a phone's width gives the height that fits everywhere.
      h(
        "div.gauge",
        { inert: true },
        h("korokoro-sim", { query, page, ref: this.#gauge, style: { width: `${NARROWEST}px` } }),
      ),
    ];
  }

  /** @param {Element} twin */
  #gauge = (twin) => this.#resizing.observe(twin);

  #measure() {
    const twin = this.#dialog?.querySelector(".gauge > *");
    if (!twin?.clientHeight) return;
    this.#height = Math.ceil(twin.clientHeight / 10) * 10 + 10;
    this.#ui.patch();
  }

  /** @param {keyof typeof SNIPPETS} kind */
  #show(kind) {
    this.#kind = kind;
    this.#message = "";
    this.#ui.patch();
  }

  /** @param {string} snippet */
  async #copy(snippet) {
    const copied = await copy(snippet);
    this.#message = this.#ui.say(copied ? "copied" : "copyByHand");
    this.#ui.patch();
    const box = copied ? null : this.#dialog?.querySelector("textarea");
    box?.focus();
    box?.select();
  }
}
