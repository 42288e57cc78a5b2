// Simulate and Stop, the progress, and whether the trials agree with the exact answer.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { duration, exactly, roughly } from "./format.js";

/** @import { Playground } from "./playground.js" */

/** @param {Playground} ui */
export function runBar(ui) {
  const { model, say } = ui;
  const { running, playback, shown, form } = model;
  /** @param {MouseEvent} event */
  const press = (event) => {
    // The second half of a double click would stop what the first began.
    if (event.detail === 2 && running) return;
    ui.act(() => (running ? playback?.stop() : model.simulate()));
  };
  const over = playback && !running;
  const remark = over ? ui.results?.agreement : say(running ? "started" : "invitation");
  return h(
    "div.run",
    {},
    h("progress", {
      value: playback && shown ? shown.played / shown.planned : 0,
      "aria-label": say("progress"),
    }),
    button(say(running ? "stop" : "simulate"), press, { class: "primary", disabled: !form.valid }),
    h("span.status", {}, status(ui)),
    // Screen readers hear the start and the end, not every frame.
    h("p.agreement", { role: "status" }, over && h("span.unseen", {}, status(ui), " "), remark),
  );
}

/** @param {Playground} ui */
function status({ model: { playback, shown, form }, say }) {
  if (!shown || !form.valid) return "";
  const { lang } = form;
  const { played, planned } = shown;
  if (!playback) return say("ready", { trials: exactly(planned, lang) });

  const { state, elapsed, replaying, milliseconds } = playback;
  // While a finished run is played back, its true time is already known.
  const trials = state === "running" && milliseconds ? planned : played;
  const rate = roughly((1000 * trials) / elapsed, lang);
  if (milliseconds) {
    const values = { trials: exactly(trials, lang), time: duration(elapsed, lang), rate };
    return say(state === "stopped" ? "stopped" : "finished", values);
  }
  if (replaying || played === 0) return say("started");
  return say("running", {
    rate,
    left: duration(Math.max(1000, (elapsed * (planned - played)) / played), lang),
  });
}
