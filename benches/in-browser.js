// Measurements that run inside a blank page of the site's origin.

import { simulate, solve } from "/korokoro.js";
import { abilityScore, choice, pirate, subaru } from "/yardstick.js";

const TARGET = 250;
const ROUNDS = 3;

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Grows a run until it is long enough to time. Returns a function that gives the best rate yet. */
async function calibrated(play, target = TARGET) {
  let [trials, best] = [100, 0];
  for (let taken = 0; taken < target / 2; ) {
    trials = Math.ceil(trials * Math.min(16, target / taken));
    taken = await milliseconds(() => play(trials));
    // The yardstick can be at its fastest on an early call, and gets the benefit of that.
    if (taken > 30) best = Math.max(best, (1000 * trials) / taken);
  }
  return async () => {
    best = Math.max(best, (1000 * trials) / (await milliseconds(() => play(trials))));
    return best;
  };
}

export async function measure({ query, yardstick, icepool }) {
  // A worker is started, so that the first answer's time is the solver's own.
  await solve("game=pirate&holes=1", { workers: 1 });
  const [result, start] = [{}, performance.now()];
  const onProgress = () => (result.first ??= performance.now() - start);
  const { series } = await solve(query, { workers: 1, onProgress });
  result.solve = performance.now() - start;
  result.solved = series[0].exact !== null;
  // The same work under another name, now that the browser has compiled the solver.
  if (icepool) result.warm = await milliseconds(() => solve(`${query}+0`, { workers: 1 }));

  const korokoro = (workers) =>
    calibrated((trials) => simulate(`${query}&trials=${trials}`, { workers }), 2 * TARGET);
  const timers = { one: await korokoro(1), two: await korokoro(2) };
  if (yardstick) {
    const [name, ...values] = yardstick;
    timers.yardstick = await calibrated((trials) =>
      ({ abilityScore, choice, pirate, subaru })[name](trials, ...values),
    );
  }
  // In turns, so that a noisy moment hits all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, timer] of Object.entries(timers)) result[name] = await timer();
  }
  return result;
}
