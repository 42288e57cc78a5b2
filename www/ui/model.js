// One element's state: the query as typed, and the results that go with it. No DOM here.

import { edit, form, Session } from "#engine";
import { Solution } from "../core/solution.js";
import { Playback } from "./playback.js";

/** @import { Form, Lang } from "#engine" */
/** @import { Lane } from "../core/lane.js" */

export class Model {
  /** @type {Form} */
  form;
  /** @type {Solution | undefined} */
  solution;
  /** @type {Playback | undefined} */
  playback;
  /** Whether the user wants the same seed for every run. */
  pinned = false;
  /** @type {unknown} A fault of ours, not of the input. */
  error;
  /** @type {string[]} The queries before each move that can be undone. */
  history = [];

  #query = "";
  #lang;
  #lanes;
  #onChange;
  /** @type {Session | undefined} For the latest valid query. */
  #session;
  /** @type {Session | undefined} An earlier one, shown until the latest has something to show. */
  #previous;
  #solving = new AbortController();
  /** Whether the query's seed has had its run. */
  #seedSpent = false;

  /**
   * @param {Lane[]} lanes
   * @param {Lang} lang For a query that names none.
   * @param {() => void} onChange Called when results arrive.
   */
  constructor(lanes, lang, onChange) {
    this.#lanes = lanes;
    this.#lang = lang;
    this.#onChange = onChange;
    this.form = form("", lang);
  }

  /** The session to show. */
  get shown() {
    return this.solution?.exact || this.playback ? this.#session : (this.#previous ?? this.#session);
  }

  /** Whether {@link shown} belongs to an earlier query. */
  get outdated() {
    return !this.form.valid || this.shown !== this.#session;
  }

  /** Whether there are results for the present query to take away. */
  get ready() {
    return !this.outdated && Boolean(this.solution?.done || this.playback);
  }

  get running() {
    return this.playback?.state === "running";
  }

  /** The canonical link. After a run it plays exactly that run again. */
  get link() {
    return this.#session && this.playback && !this.running ? this.#session.playedLink : this.form.link;
  }

  /** @param {string} query A whole new scenario. */
  open(query) {
    this.#discardRun();
    this.pinned = this.#seedSpent = false;
    this.history = [];
    this.#set(query);
  }

  /** @param {string} changes A query string of the keys to set. */
  edit(changes) {
    const keys = new URLSearchParams(changes);
    const query = edit(this.#query, changes);
    if (keys.has("game")) return this.open(query);
    if (keys.has("seed")) {
      this.pinned = keys.get("seed") !== "";
      this.#seedSpent = false;
    }
    this.#set(keys.has("seed") ? edit(query, "-v=") : query);
    // A seed that came with a run goes with it.
    if (!this.playback) this.#dropSpentSeed();
  }

  /** @param {Lang} lang For a query that names none. */
  setLanguage(lang) {
    this.#lang = lang;
    this.#set(this.#query);
  }

  /** @param {string} changes */
  move(changes) {
    this.history.push(this.#query);
    this.edit(changes);
  }

  undo() {
    const before = this.history.pop();
    // The reader may have switched language since.
    const lang = new URLSearchParams(this.link).get("lang");
    if (before !== undefined) this.#set(edit(before, lang ? `lang=${encodeURIComponent(lang)}` : ""));
  }

  simulate() {
    this.#discardRun();
    this.#dropSpentSeed();
    const [session, solution] = [this.#session, this.solution];
    if (!session || !solution || !this.form.valid) return;
    this.#set(edit(this.#query, `seed=${session.restart()}`));
    this.#seedSpent = true;
    this.playback = new Playback(session, this.#onChange);
    this.playback.play(solution, this.#lanes).catch((error) => {
      this.error = error;
      this.playback?.stop();
    });
  }

  /** Stops all work, keeping the results so far. */
  pause() {
    this.playback?.stop();
    this.#solving.abort();
  }

  resume() {
    if (this.#solving.signal.aborted) this.#solve();
  }

  #dropSpentSeed() {
    if (this.#seedSpent && !this.pinned) this.#set(edit(this.#query, "-seed=&-v="));
    this.#seedSpent = false;
  }

  #discardRun() {
    this.playback?.discard();
    this.playback = undefined;
    this.#session?.clearTrials();
  }

  /** @param {string} query */
  #set(query) {
    const { game } = this.form;
    this.#query = query;
    this.form = form(query, this.#lang);
    this.error = undefined;
    if (this.form.game !== game) this.#replaceSession(undefined);
    if (!this.form.valid) return this.#discardRun();

    const [old, next] = [this.#session, new Session(query, this.#lang)];
    if (old?.seed !== next.seed || old?.planned !== next.planned) this.#discardRun();
    if (old?.adopt(next)) next.free();
    else this.#replaceSession(next);
  }

  /** @param {Session | undefined} next */
  #replaceSession(next) {
    this.#discardRun();
    const kept = next && (this.solution?.exact ? this.#session : this.#previous);
    for (const session of [this.#previous, this.#session]) if (session !== kept) session?.free();
    this.#previous = kept;
    this.#session = next;
    this.#solve();
  }

  #solve() {
    this.#solving.abort();
    this.#solving = new AbortController();
    this.solution =
      this.#session && Solution.follow(this.#session, this.#lanes[0], this.#onChange, this.#solving.signal);
  }
}
