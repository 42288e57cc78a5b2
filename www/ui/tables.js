// The figures, and the chart's values as a table.

import { button, prose } from "./controls.js";
import { h } from "./dom.js";

/** @import { Playground } from "./playground.js" */

/** @param {Playground} ui */
export function tables(ui) {
  const { say } = ui;
  const { results } = ui.view;
  if (!results || !ui.hasTables) return null;
  const { page, pages } = results.table;
  /** @type {(label: string, to: number) => import("./dom.js").Child} */
  const turn = (label, to) => {
    const possible = 0 <= to && to < pages;
    return button(label, () => possible && ui.send({ turnTable: to }), { "aria-disabled": !possible });
  };
  return h(
    "div.tables.card.result",
    {},
    h("h3", {}, say("TABLE")),
    table(results.figures, results.figures.columns[0], "unseen"),
    table(results.table, results.title),
    pages > 1 &&
      h(
        "div.pager",
        {},
        turn(say("PREVIOUS"), page - 1),
        `${page + 1} / ${pages}`,
        turn(say("NEXT"), page + 1),
      ),
  );
}

/**
 * @param {import("#engine").Sheet} sheet
 * @param {string} caption
 */
function table({ columns, rows, intervals }, caption, look = "") {
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, prose(name)),
      cells.map((cell) => h("td", {}, prose(cell))),
    );
  const head = h(
    "tr",
    {},
    columns.map((column) => h("th", { scope: "col" }, column)),
  );
  return h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": caption },
    h(
      "table",
      { class: intervals && "intervals" },
      h("caption", { class: look }, caption),
      h("thead", {}, head),
      h("tbody", {}, rows.map(row)),
    ),
  );
}
