// The chart's tabs, legend and canvas, and its values under a pointer, a finger or the keyboard.

import { toggles } from "./controls.js";
import { h } from "./dom.js";

/** @import { Playground } from "./playground.js" */

/** @type {Record<string, [columns: number, rows: number] | undefined>} */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1e6, 0],
  End: [1e6, 0],
};

export class ChartView {
  #ui;
  /** @type {HTMLCanvasElement | undefined} */
  #canvas;
  #resizing = new ResizeObserver(() => this.draw());
  /** @type {number | undefined} */
  #spot;
  /** @type {import("#engine").Tip | null | undefined} */
  #tip;
  #byKeyboard = false;

  /** @param {Playground} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  draw() {
    const { model, dark } = this.#ui;
    if (!this.#canvas?.clientWidth) return;
    model.shown?.draw(this.#canvas, dark, devicePixelRatio, model.running);
    if (this.#spot !== undefined) this.#point(this.#spot);
  }

  view() {
    const ui = this.#ui;
    const { results, say } = ui;
    const title = results?.title ?? "";
    const key = (/** @type {import("#engine").LegendKey} */ { label, color, swatch }) =>
      h("li", {}, h("i", { class: swatch, style: { "--tone": color } }), label);
    const switches = (results?.switches ?? []).map((options) =>
      toggles(ui, "switch", say("chartOptions"), options),
    );
    return h(
      "div.chart",
      {},
      toggles(ui, "tabs", say("charts"), results?.tabs ?? []),
      h("div.chart-head", {}, h("h3.result", {}, title || say("charts")), h("div.switches", {}, switches)),
      h("ul.legend.result", {}, (results?.legend ?? []).map(key)),
      h(
        "div.plot",
        {
          tabindex: 0,
          role: "group",
          "aria-label": say("chartHint", { title }),
          class: this.#tip?.changes && "clickable",
          onpointermove: this.#hover,
          onpointerdown: this.#hover,
          onpointerleave: this.#leave,
          onblur: this.#leave,
          onclick: this.#choose,
          onkeydown: this.#press,
        },
        h("canvas.result", { ref: this.#adopt, role: "img", "aria-label": title, hidden: !results }),
        this.#overlay(),
        h("div", { "aria-live": this.#byKeyboard ? "polite" : "off" }, this.#tipView()),
      ),
    );
  }

  #overlay() {
    const { model, say } = this.#ui;
    const { form, shown, solution, playback } = model;
    if (!form.valid) return h("p.overlay", {}, say(shown ? "outdated" : "mend"));
    if (!solution || solution.done || solution.error || playback) return null;
    return h(
      "p.overlay.late",
      {},
      say("solving"),
      h("progress", { value: solution.progress, "aria-label": say("solving") }),
    );
  }

  #tipView() {
    if (!this.#tip || !this.#canvas) return [];
    const { rect, heading, lines, changes } = this.#tip;
    const px = (/** @type {number} */ length) => `${length}px`;
    const [x, width] = [(rect.left + rect.right) / 2, this.#canvas.clientWidth];
    const box = {
      left: px(rect.left),
      top: px(rect.top),
      width: px(rect.right - rect.left),
      height: px(rect.bottom - rect.top),
    };
    // On the far side from the spot, and never past the edge.
    const near = x < width / 2 ? rect.right : width - rect.left;
    const place = { [x < width / 2 ? "left" : "right"]: `min(${px(near + 10)}, 100% - var(--tip-width))` };
    return [
      h("div.spot", { style: box, class: rect.top === rect.bottom && "point" }),
      h(
        "div.tip",
        { style: place },
        h("b", {}, heading),
        lines.map(([name, value]) => h("div", {}, h("span", {}, name), " ", h("span", {}, value))),
        changes && h("small", {}, this.#ui.say("choose")),
      ),
    ];
  }

  /** @param {number | undefined} spot */
  #point(spot) {
    const { shown, outdated } = this.#ui.model;
    this.#spot = spot;
    this.#tip = spot === undefined || outdated ? null : shown?.tip(spot);
    this.#ui.patch();
  }

  /** @param {HTMLCanvasElement} canvas */
  #adopt = (canvas) => {
    this.#canvas = canvas;
    this.#resizing.disconnect();
    this.#resizing.observe(canvas);
  };

  /** @param {PointerEvent} event */
  #hover = ({ offsetX, offsetY }) => {
    const spot = this.#ui.model.shown?.nearest(offsetX, offsetY);
    this.#byKeyboard = false;
    if (spot !== this.#spot) this.#point(spot);
  };

  /** @param {PointerEvent | FocusEvent} event */
  #leave = (event) => {
    // A lifted finger leaves too, but its values should stay to be read. A blur can come in the
    // middle of a patch, so the next one waits.
    if (!("pointerType" in event) || event.pointerType !== "touch")
      queueMicrotask(() => this.#point(undefined));
  };

  #choose = () => {
    if (this.#tip?.changes) this.#ui.edit(this.#tip.changes);
  };

  /** @param {KeyboardEvent} event */
  #press = (event) => {
    const move = MOVES[event.key];
    this.#byKeyboard = true;
    if (move) {
      const first = this.#spot === undefined && event.key !== "End";
      this.#point(first ? 0 : this.#ui.model.shown?.neighbour(this.#spot ?? 0, ...move));
    } else if (event.key === "Enter" || event.key === " ") this.#choose();
    else if (event.key === "Escape" && this.#tip) this.#point(undefined);
    else return;
    event.preventDefault();
  };
}
