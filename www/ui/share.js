// Taking a link and the results away.

import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Playground } from "./playground.js" */

/** @param {string} address */
export const isLoopback = (address) =>
  /^https?:\/\/(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)[:/]/.test(address);

/**
 * Copies text, and says whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export class Sharing {
  #ui;
  #message = "";
  /** Text that the clipboard refused. */
  #refused = "";
  /** @type {HTMLTextAreaElement | undefined} */
  #box;

  /** @param {Playground} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  clear() {
    this.#message = this.#refused = "";
  }

  view() {
    const { model, say, page, embedding } = this.#ui;
    const { shown } = model;
    const link = () => this.#ui.address("-embed=");
    const needsResults = { disabled: !model.ready };
    /** @type {(format: string, save: () => void) => import("./dom.js").Child} */
    const saver = (format, save) =>
      button(format, save, { ...needsResults, "aria-label": say("save", { format }) });
    const markdown = () => `${shown?.markdown(this.#ui.tablePage)}\n[${say("fullPage")}](${link()})\n`;
    const ref = (/** @type {HTMLTextAreaElement} */ box) => {
      this.#box = box;
    };
    return h(
      "div.share.card",
      {},
      h("h3", {}, say("share")),
      h(
        "div.buttons",
        {},
        button(say("copyLink"), () => this.#copy(link(), isLoopback(page)), { disabled: !model.form.valid }),
        button(say("embed"), () => embedding.open(), { disabled: !model.form.valid }),
      ),
      h(
        "div.buttons",
        {},
        saver("PNG", () => this.savePicture()),
        saver("CSV", () => this.#save(new Blob([shown?.csv() ?? ""], { type: "text/csv" }), "csv")),
        saver("JSON", () =>
          this.#save(
            new Blob([JSON.stringify(shown?.report(), null, 2)], { type: "application/json" }),
            "json",
          ),
        ),
      ),
      h(
        "div.buttons",
        {},
        button(say("copyMarkdown"), () => this.#copy(markdown()), needsResults),
      ),
      h("p.hint", { role: "status" }, this.#message),
      this.#refused &&
        h("textarea", { ref, readonly: true, rows: 3, value: this.#refused, "aria-label": say("copy") }),
    );
  }

  savePicture() {
    const canvas = document.createElement("canvas");
    canvas.lang = this.#ui.model.form.lang;
    this.#ui.model.shown?.poster(canvas, this.#ui.dark);
    canvas.toBlob((blob) => blob && this.#save(blob, "png"));
  }

  /** @param {string} text */
  async #copy(text, onlyLocal = false) {
    const copied = await copy(text);
    this.#message = this.#ui.say(copied ? (onlyLocal ? "copiedLocal" : "copied") : "copyByHand");
    this.#refused = copied ? "" : text;
    this.#ui.patch();
    if (copied) return;
    this.#box?.focus();
    this.#box?.select();
  }

  /**
   * @param {Blob} blob
   * @param {string} extension
   */
  #save(blob, extension) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(blob);
    link.download = `korokoro-${this.#ui.model.form.game}.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    // A sandbox drops the download without a sign, and only its opaque origin gives it away.
    this.#message = self.origin === "null" ? this.#ui.say("sandboxed") : "";
    this.#ui.patch();
  }
}
