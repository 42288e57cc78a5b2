import { readFileSync } from "node:fs";
import { expect, sum, test, watchWorkers } from "./support/fixtures.js";

test("solve gives the reference figures", async ({ api }) => {
  const cases = JSON.parse(readFileSync("tests/data/cases.json")).filter((known) => known.figures);
  for (const { query, figures, tolerance = 1e-9 } of cases) {
    const report = await api(({ solve }, query) => solve(query), query);
    expect([report.trials, report.series[0].counts]).toEqual([0, null]);
    for (const [id, value] of Object.entries(figures)) {
      expect(Math.abs(report.figures[id].exact - value), `${query} ${id}`).toBeLessThan(tolerance);
    }
  }
});

test("bad input rejects with the key at fault", async ({ api }) => {
  const faults = await api(({ solve, simulate }) =>
    Promise.all(
      [solve("players=2.5"), simulate("game=dice&roll=d6r1"), simulate("", { workers: -1 }), solve({})].map(
        (call) => call.catch((error) => error instanceof Error && error.param),
      ),
    ),
  );
  expect(faults).toEqual(["players", "roll", "workers", "query"]);
});

test("counts add up beyond 2^32", async ({ api }) => {
  const report = await api(({ simulate }) => simulate("game=pirate&holes=2&players=1&trials=4294967299"));
  expect(report.series[0].counts).toEqual([2 ** 32 + 3]);
});

test("an aborted run resolves with a prefix that its query replays", async ({ api }) => {
  const [stopped, replayed, unstarted] = await api(async ({ simulate }) => {
    const stopping = new AbortController();
    const onProgress = (report) => report.trials > 100_000 && stopping.abort();
    const stopped = await simulate("game=subaru&trials=1e12", {
      workers: 3,
      signal: stopping.signal,
      onProgress,
    });
    return [
      stopped,
      await simulate(stopped.query, { workers: 1 }),
      await simulate("", { signal: stopping.signal }),
    ];
  });
  expect(sum(stopped.series[0].counts)).toBe(stopped.trials);
  expect(replayed).toEqual(stopped);
  expect([unstarted.trials, unstarted.series[0].exact]).toEqual([0, [0.25, 0.25, 0.25, 0.25]]);
});

for (const death of ["an error", "silence"]) {
  test(`a worker that dies with ${death} loses no trials`, async ({ page, api }) => {
    await watchWorkers(page);
    const [wounded, whole, started] = await api(async ({ simulate }, death) => {
      const query = "game=subaru&trials=2e6&seed=1";
      let killed = false;
      const onProgress = () => {
        if (killed) return;
        killed = true;
        self.workers[1].terminate();
        if (death === "an error") self.workers[1].dispatchEvent(new ErrorEvent("error"));
      };
      return [
        await simulate(query, { workers: 2, onProgress }),
        await simulate(query, { workers: 2 }),
        self.workers.length,
      ];
    }, death);
    expect(started).toBeGreaterThanOrEqual(3);
    expect(wounded).toEqual(whole);
  });
}

test("sixteen workers each have work until the last blocks are handed out", async ({ page, api }) => {
  await page.addInitScript(() => {
    Object.assign(self, { busy: new Map(), idleAt: [], handedOut: 0 });
    self.Worker = class extends Worker {
      postMessage(order) {
        super.postMessage(order);
        if (!order.request?.play) return;
        if (self.busy.get(this) === 0) self.idleAt.push(self.handedOut);
        if (!self.busy.has(this)) {
          this.addEventListener(
            "message",
            ({ data }) => data.result?.tallies && self.busy.set(this, self.busy.get(this) - 1),
          );
        }
        self.busy.set(this, (self.busy.get(this) ?? 0) + 1);
        self.handedOut = order.request.play[1];
      }
    };
  });
  const [used, idleAt] = await api(async ({ simulate }) => {
    await simulate("game=choice&trials=5e9", { workers: 16 });
    return [self.busy.size, self.idleAt];
  });
  expect([used, idleAt]).toEqual([16, []]);
});

test("Yacht's advice comes before its distribution, from a strategy solved once", async ({ page, api }) => {
  await page.addInitScript(() => {
    self.solveOrders = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      if (order.request?.solveFor) self.solveOrders++;
      // One step an order, so that orders count work and not time.
      post.call(this, order.request?.solveFor ? { ...order, request: { solveFor: 0 } } : order);
    };
  });
  const [first, second] = await api(async ({ solve }) => {
    const advise = async (hand) => {
      const [stopping, before] = [new AbortController(), self.solveOrders];
      const report = await solve(`game=yacht&hand=${hand}`, {
        signal: stopping.signal,
        onProgress: () => stopping.abort(),
      });
      return { best: report.moves[0].move, exact: report.series[0].exact, steps: self.solveOrders - before };
    };
    return [await advise("24455"), await advise("22466")];
  });
  expect(first).toMatchObject({ best: "score choice", exact: null });
  expect(first.steps).toBeGreaterThan(100);
  expect(second).toMatchObject({ best: "score twos", exact: null });
  expect(second.steps).toBeLessThan(3);
});
