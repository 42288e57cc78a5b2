// Written games in WebAssembly, whose stack and integers are smaller than a native build's.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { button, expect, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const custom = (rules) => `game=custom&rules=${encodeURIComponent(rules)}`;
const program = (name) => readFile(join(ROOT, `tests/data/programs/${name}.koro`), "utf8");

/** Functions that each return `body`, with `@` as the next. */
function calls(count, body) {
  const link = (_, i) => `fn f${i}(x){return ${body.replace("@", `f${i + 1}`)}}`;
  return [...Array.from({ length: count }, link), `fn f${count}(x){return x}`, "show f0(d2)"].join("\n");
}

test("programs at the limits are answered, and those past them refused", async ({ api }) => {
  const cases = [
    [`x = d2; show ${"abs(0 + 1 * ".repeat(48)}x${")".repeat(48)}`, 1.5],
    [`show ${"(".repeat(47)}1${")d1".repeat(47)}`, 1],
    [`x = 0; ${"repeat 1 {".repeat(48)} x += d2 ${"}".repeat(48)}; show x`, 1.5],
    [`x = d2; show x${"+x".repeat(9000)}`, 1.5 * 9001],
    [`x = d2; show ${"if x > 5 {0} else ".repeat(1000)}{x}`, 1.5],
    [calls(60, "@(x)"), 1.5],
    [calls(300, "(@(x))d1"), "too deeply"],
    [`show ${"(".repeat(9000)}`, "too deeply"],
  ];
  const results = await api(
    async ({ simulate }, queries) => {
      const results = [];
      for (const query of queries) {
        const mean = (report) => report.figures.mean.exact;
        results.push(await simulate(query).then(mean, (error) => error.message));
      }
      return results;
    },
    cases.map(([rules]) => `${custom(rules)}&trials=10&seed=1`),
  );
  for (const [index, [, expected]] of cases.entries()) {
    if (typeof expected === "string") expect(results[index]).toContain(expected);
    else expect(results[index], `case ${index}`).toBeCloseTo(expected, 6);
  }
});

test("a click on the strategy's map finds that position", async ({ page, open }) => {
  await open(custom(await program("best-reroll")));
  await button(page, "Strategy").click();
  const map = page.getByRole("group", { name: "The best move. Arrow keys" });
  const { width } = await map.boundingBox();
  await map.click({ position: { x: width - 20, y: 40 } });
  await expect(page.getByLabel("Find a position")).toHaveValue("die = 6, left = 2");
  await expect(page.getByText("“keep” is best. “roll” costs 1.750.")).toBeVisible();
});

test("the reader makes a written game's choice, and is told what it cost", async ({ page, open }) => {
  await open(custom("x = choose [10, 30]\nmaximize x"));
  await expect(page.locator(".verdict")).not.toBeEmpty();
  await button(page, "Play one").click();
  await button(page, "10").click();
  await expect(page.locator(".caption")).toContainText("10 cost 20.000: 30 was best.");
});

test("the API's strategy is the one that the page saves as JSON", async ({ page, open, api }) => {
  const { strategy } = await api(({ solve }) => solve("game=blackjack"));
  await open("game=blackjack");
  await expect(button(page, "Save JSON")).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save JSON").click()]);
  expect(strategy).toEqual(JSON.parse(await readFile(await download.path(), "utf8")).strategy);
  expect(strategy[0].positions[0].known).toEqual([12, 1, "false"]);
});

test("the Dice page opens its rolls as rules", async ({ page, open }) => {
  await open("game=dice&roll=8d6/2");
  await button(page, "Open as rules").click();
  await expect(page.getByText("“Roll 1” averages 13.75.").first()).toBeVisible();
});
