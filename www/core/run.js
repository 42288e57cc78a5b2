// Shares a run's blocks out among lanes, and hands their tallies back in order.

import { newJobId } from "./lane.js";

/** @import { Session } from "#engine" */
/** @import { Lane } from "./lane.js" */
/** @import { Solution } from "./solution.js" */

/** A second order waits at each lane, so that no worker idles while the page is busy. */
const ORDERS_IN_FLIGHT = 2;

/**
 * Plays the session's run. Resolves with the milliseconds that it took, at once if aborted.
 * @param {Session} session With a seed. It is not touched after an abort.
 * @param {Solution} solution
 * @param {Lane[]} lanes
 * @param {(tallies: Uint8Array[]) => void} onTallies The next of the run's unbroken prefix.
 * @param {AbortSignal} signal
 */
export async function run(session, solution, lanes, onTallies, signal) {
  if (session.needsStrategy) await solution.until(() => solution.strategy, signal);
  if (signal.aborted) return 0;

  const start = performance.now();
  const { query, planned, blockSize } = session;
  const [id, job] = [newJobId(), { query, strategy: solution.strategy }];
  /** @type {Map<number, { to: number, tallies: Uint8Array[] }>} Batches ahead of their turn. */
  const early = new Map();
  let [handedOut, delivered, over] = [0, 0, false];

  /** @param {Lane} lane */
  const feed = async (lane) => {
    let wanted = 0;
    while (!over && handedOut < planned) {
      // Batches shrink toward the end, so that all lanes finish together.
      const share = (planned - handedOut) / (lanes.length * ORDERS_IN_FLIGHT);
      const from = handedOut;
      const to = session.boundary(from + Math.max(blockSize, Math.min(wanted, share)));
      handedOut = to;
      const { tallies, milliseconds } = await lane.call(id, job, { play: [from, to] });
      // Rounding up to a boundary adds half a block on average. A coarse clock may read 0.
      wanted =
        (to - from) * Math.min(4, lane.sliceFor(tallies[0].length * lanes.length) / milliseconds) -
        blockSize / 2;
      early.set(from, { to, tallies });
      for (let next = early.get(delivered); next && !over; next = early.get(delivered)) {
        early.delete(delivered);
        delivered = next.to;
        onTallies(next.tallies);
      }
    }
  };

  let abort = () => {};
  try {
    await new Promise((resolve, reject) => {
      abort = () => {
        over = true;
        resolve(undefined);
      };
      signal.addEventListener("abort", abort);
      const feeds = Array.from({ length: ORDERS_IN_FLIGHT }, () => lanes.map(feed));
      Promise.all(feeds.flat()).then(resolve, reject);
    });
  } finally {
    over = true;
    signal.removeEventListener("abort", abort);
    for (const lane of lanes) lane.forget(id);
  }
  return performance.now() - start;
}
