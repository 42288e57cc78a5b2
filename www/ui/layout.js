// Where everything goes, on a full page and in a compact embed.

import { disclosure, notes, toggles } from "./controls.js";
import { h } from "./dom.js";
import { fields } from "./fields.js";
import { moves } from "./moves.js";
import { runBar } from "./run-bar.js";
import { tables } from "./tables.js";

/** @import { Playground } from "./playground.js" */

/** @param {Playground} ui */
export function layout(ui) {
  const { model, results, say } = ui;
  const { form } = model;
  // A hand or a roll is the question itself, so it comes before the chart, and on a full page
  // brings the game's other fields along.
  const own = form.fields.slice(0, -2);
  const asking = own.filter(({ widget }) => widget === "dice" || widget === "text");
  const leading = form.embed || asking.length === 0 ? asking : own;
  const error = model.error ?? model.solution?.error;

  const heading = h(
    "div.heading",
    {},
    h("h2", {}, form.valid ? form.question : (results?.question ?? form.question)),
    h("p.verdict.result", { "aria-live": "polite", "aria-busy": model.running }, results?.verdict),
    notes(ui, form.notices, "notices", { role: "alert" }),
    Boolean(error) && h("p.error", { role: "alert" }, say("failed", { error: String(error) })),
  );
  const lead =
    leading.length > 0 &&
    h(
      "div.lead.card",
      { key: form.game },
      fields(ui, leading),
      notes(ui, form.reading, "reading"),
      guide(ui),
      moves(ui),
    );
  const chart = h("div.main.card", {}, ui.chart.view(), runBar(ui));
  const remarks = notes(ui, results?.notes ?? [], "remarks result");
  const settings = h(
    "div.card",
    {},
    h("h3", {}, say("settings")),
    fields(
      ui,
      form.fields.filter((field) => !leading.includes(field)),
    ),
  );
  const side = h("div.side", {}, settings, ui.sharing.view(), about(ui));
  const examples = h(
    "div.examples",
    {},
    h("span", {}, say("examples")),
    toggles(ui, "chips", say("examples"), form.examples),
  );

  const classes = [form.embed ? "compact" : "full", ui.dark ? "dark" : "light", model.outdated && "outdated"];
  const props = { key: form.embed, lang: form.lang, class: classes.filter(Boolean).join(" ") };
  const content = form.embed
    ? [
        heading,
        summary(own.filter((field) => !leading.includes(field))),
        lead,
        chart,
        disclosure(say("more"), remarks, examples, side, tables(ui)),
        footer(ui),
      ]
    : [
        nav(ui),
        heading,
        examples,
        h("div.columns", {}, h("div.stack", {}, lead, chart, remarks), side, tables(ui)),
      ];
  return h("div.app", props, h("div.body", {}, content), ui.embedding.view());
}

/**
 * The settings in a line, for an embed whose fields are folded away.
 * @param {import("#engine").Field[]} list
 */
function summary(list) {
  const values = list.map(({ label, value, options }) => {
    const chosen = options.filter(({ pressed }) => pressed).map((option) => option.label);
    // A scorecard with every box open goes without saying.
    const text = options.length === 0 ? value : chosen.length < options.length && chosen.join(", ");
    return text && `${label}:\u00a0${text}`;
  });
  return h("p.hint", {}, values.filter(Boolean).join(" · "));
}

/** @param {Playground} ui */
function languages(ui) {
  const option = (/** @type {string} */ lang, /** @type {string} */ label) => ({
    label,
    changes: `lang=${lang}`,
    pressed: ui.model.form.lang === lang,
  });
  return h(
    "div",
    { part: "languages" },
    toggles(ui, "switch", ui.say("language"), [option("en", "English"), option("ja", "日本語")]),
  );
}

/** @param {Playground} ui */
const nav = (ui) =>
  h("div.nav", {}, toggles(ui, "games", ui.say("games"), ui.model.form.games), languages(ui));

/** @param {Playground} ui */
const footer = (ui) =>
  h(
    "div.footer",
    {},
    h("a", { href: ui.address("-embed="), target: "_blank", rel: "noopener" }, ui.say("fullPage")),
    languages(ui),
  );

/** @param {Playground} ui */
function about({ model: { form }, say }) {
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  return h(
    "div.about.card",
    {},
    disclosure(say("rules"), paragraphs(form.rules)),
    disclosure(say("why"), paragraphs(form.why)),
  );
}

/** @param {Playground} ui */
function guide({ model: { form }, say }) {
  const entries = form.guide.flatMap(([typed, meaning]) => [
    h("dt", {}, h("code", {}, typed)),
    h("dd", {}, meaning),
  ]);
  return entries.length > 0 && disclosure(say("guide"), h("dl.guide", {}, entries));
}
