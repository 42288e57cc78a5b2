// The ranked moves of a position. Choosing one makes it.

import { button, disclosure } from "./controls.js";
import { h } from "./dom.js";

const SHOWN_AT_FIRST = 5;
/** The loss, in points, that fills a move's bar. It is fixed, so that a small loss looks small. */
const FULL_BAR = 20;

/** @param {import("./playground.js").Playground} ui */
export function moves(ui) {
  const { model, say } = ui;
  const row = (/** @type {import("#engine").MoveRow} */ { label, value, loss, lost, changes }) =>
    h(
      "li",
      {},
      h(
        "button.move",
        {
          type: "button",
          style: { "--lost": `${Math.min(100, (100 * lost) / FULL_BAR)}%` },
          onclick: () => ui.act(() => model.move(changes)),
        },
        h("span", {}, label),
        h("span.value", {}, value),
        h(loss ? "span.loss" : "span.loss.best", {}, loss ?? say("best")),
      ),
    );
  const rows = model.outdated ? [] : (ui.results?.moves ?? []).map(row);
  // Room is kept from the first die tapped, so that the chart holds still when the moves come.
  const awaited = rows.length === 0 && model.form.fields.some(({ faces }) => faces.length > 0);
  const rest = rows.splice(SHOWN_AT_FIRST);
  return h(
    "div.moves",
    { class: awaited && "awaited" },
    rows.length > 0 && h("h3", {}, say("moves")),
    awaited &&
      model.form.valid &&
      h("progress", { value: model.solution?.progress, "aria-label": say("solving") }),
    rows.length > 0 && h("ol", {}, rows),
    rest.length > 0 &&
      disclosure(say("allMoves", { count: rest.length }), h("ol", { start: SHOWN_AT_FIRST + 1 }, rest)),
    model.history.length > 0 && button(say("undo"), () => ui.act(() => model.undo()), { class: "action" }),
  );
}
