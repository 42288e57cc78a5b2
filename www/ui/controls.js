// Small pieces that several views share.

import { h } from "./dom.js";

/** @import { Action, Note, Toggle } from "#engine" */
/** @import { Child } from "./dom.js" */
/** @import { Playground } from "./playground.js" */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {import("./dom.js").Props} [props]
 */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, ...props }, label);

/**
 * @param {Playground} ui
 * @param {string} look The group's class.
 * @param {string} label
 * @param {Toggle[]} options
 */
export const toggles = (ui, look, label, options) =>
  h(
    "div",
    { class: look, role: "group", "aria-label": label },
    options.map(({ label, changes, pressed }) =>
      button(label, () => ui.edit(changes), { "aria-pressed": pressed }),
    ),
  );

/**
 * @param {Playground} ui
 * @param {Action[]} list
 */
export const actions = (ui, list) =>
  list.map(({ label, changes }) => button(label, () => ui.edit(changes), { class: "action" }));

/**
 * @param {Playground} ui
 * @param {Note[]} list
 * @param {string} look
 * @param {import("./dom.js").Props} [props]
 */
export const notes = (ui, list, look, props = {}) =>
  h(
    "div",
    { class: look, ...props },
    list.map((note) => h("p", {}, note.text, " ", actions(ui, note.actions))),
  );

/**
 * @param {string} summary
 * @param {(Child | Child[])[]} content
 */
export const disclosure = (summary, ...content) => h("details", {}, h("summary", {}, summary), ...content);
