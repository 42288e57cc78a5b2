// The engine comes in chunks, and a page loads those that it misses.

import { readdirSync, readFileSync } from "node:fs";
import { firstChunks, GAMES, withCompanions } from "../../scripts/lib/companions.js";
import { button, expect, simulate, test } from "./support/fixtures.js";
import { script, sim } from "./support/posts.js";

test.use({ reducedMotion: "reduce" });

const PACKABLE = encodeURIComponent(`${"# A comment that packs well.\n".repeat(9)}show 2d6`);

const downloads = (site) =>
  site.requests.flatMap((path) => /korokoro-(\w+)-\w+\.wasm\.xz$/.exec(path)?.[1] ?? []);

/** Keeps a chunk from coming, and returns what lets it. */
async function delay(page, chunk) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/korokoro-${chunk}-*.wasm.xz`, (route) => released.then(() => route.continue()));
  return release;
}

test("an embed of any game downloads what the size check counts, all at once", async ({
  page,
  open,
  site,
}) => {
  for (const [game, lang] of GAMES.flatMap((game) => [
    [game, "en"],
    [game, "ja"],
  ])) {
    site.requests.length = 0;
    await open(`game=${game.replaceAll("_", "-")}&embed=1&lang=${lang}`);
    await expect(page.locator(".verdict")).not.toBeEmpty();
    // Rules in a link are packed once the page is shown.
    const later = game === "custom" ? withCompanions("packing") : [];
    await expect
      .poll(() => downloads(site).sort(), `${game} ${lang}`)
      .toEqual([...firstChunks(game), ...later].sort());
    await expect(page.locator("link[rel=preload]")).toHaveCount(firstChunks(game).length);
  }
});

test("a shared program's link shows what it needs, though it is packed", async ({ page, open, site }) => {
  await open(`game=custom&rules=${PACKABLE}`);
  await expect(page).toHaveURL(/packed=.*trials=/);
  const link = new URL(page.url()).search.slice(1);
  await page.goto("about:blank");
  site.requests.length = 0;
  await delay(page, "packing");
  await open(`${link}&embed=1`);
  await expect(page.locator(".verdict")).toContainText("averages 7");
  expect(downloads(site).sort()).toEqual(["core", "custom", "pools", "unpacking", "written"]);
  await expect(page.locator("link[rel=preload]")).toHaveCount(5);
});

test("an embed that nobody touches still announces a packed link", async ({ page, open }) => {
  await open(`game=custom&embed=1&rules=${PACKABLE}`);
  await expect(page).toHaveURL(/packed=/);
});

test("a written game is answered before its default trials are known", async ({ page, open, api }) => {
  const { query } = await api(({ solve }) => solve("game=collection"));
  const release = await delay(page, "pilot");
  await open("game=collection");
  await expect(page.locator(".verdict")).not.toBeEmpty();
  await expect(page.getByLabel("Trials", { exact: true })).toHaveValue("");
  await expect(page).not.toHaveURL(/trials=/);
  release();
  await expect(page).toHaveURL((url) => url.search === `?${query}`);
  await expect(page.getByLabel("Trials", { exact: true })).not.toHaveValue("");
});

test("an embed finds its default trials at a touch, for all of a post", async ({ page, post, site }) => {
  await post(script(site) + sim("game=collection&embed=1") + sim("game=gacha&embed=1"));
  await expect(page.locator(".verdict").last()).not.toBeEmpty();
  expect(downloads(site)).not.toContain("pilot");
  await page.locator("h2").first().click();
  await expect(page.locator(".status")).toHaveText([/Trials to play/, /Trials to play/]);
});

test("a download that stalls halfway holds up no other", async ({ page, open, site }) => {
  const file = readdirSync("dist").find((name) => name.startsWith("korokoro-exports-"));
  site.pages.set(`/${file}`, { body: readFileSync(`dist/${file}`).subarray(0, 2000), stalls: true });
  const begun = page.waitForResponse(/korokoro-exports-/);
  await open("");
  await begun;
  await button(page, "Dice").click();
  await expect(page.locator(".verdict")).toContainText("2d6 averages 7");
});

test("a file that is cut short is an error, and can be tried again", async ({ page, open, site }) => {
  await open("");
  const file = readdirSync("dist").find((name) => name.startsWith("korokoro-dice-"));
  site.pages.set(`/${file}`, { body: readFileSync(`dist/${file}`).subarray(0, 5000) });
  await button(page, "Dice").click();
  // The site may have been replaced, so a fresh script tries as well.
  await expect.poll(() => downloads(site).filter((name) => name === "dice")).toHaveLength(2);
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  site.pages.clear();
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toContainText("2d6 averages 7");
});

test("a game is found as it was left, also by Back", async ({ page, open }) => {
  await open("players=5");
  await button(page, "Dice").click();
  await page.getByLabel("Roll", { exact: true }).fill("3d8");
  await simulate(page);
  await button(page, "Pirate").click();
  await expect(page.locator(".verdict")).toContainText("player 5");
  await page.goBack();
  await expect(page.locator(".verdict")).toContainText("3d8 averages 13.5");
});

test("a game's name in any spelling finds its chunk", async ({ api }) => {
  const report = await api(({ solve }) => solve("ｇａｍｅ＝ＤＩＣＥ&roll=d4"));
  expect(report.figures.mean.exact).toBe(2.5);
});

test("a chunk that fails to load can be tried again, for the game that was chosen", async ({
  page,
  open,
}) => {
  await open("");
  await page.route("**/korokoro-dice-*.wasm.xz", (route) => route.abort());
  await button(page, "Dice").click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toContainText("2d6 averages 7");
});

test("a page stays in use while a chunk loads", async ({ page, open }) => {
  const release = await delay(page, "other_tools");
  await open("game=dice&embed=1");
  const roll = page.getByLabel("Roll", { exact: true });
  await roll.fill("2d6+");
  await expect(page.getByText("Loading")).toBeVisible();
  await expect(page.locator(".error")).toHaveCount(0);
  await roll.fill("2d6+3");
  await expect(page.locator(".verdict")).toContainText("2d6+3 averages 10");
  await expect(page.getByText("Loading")).toBeHidden();
  await roll.fill("/r 4d6k3");
  release();
  await expect(page.locator(".verdict")).toContainText("4d6kh3 averages 12.2");
});

test("offline, a page keeps its run and what is typed, and says what it lacks", async ({ page, open }) => {
  await open("trials=5000");
  await simulate(page);
  await page.route("**/*.wasm.xz", (route) => route.abort());
  await button(page, "Convergence").click();
  await expect(page.getByRole("alert").filter({ hasText: "could not be downloaded" })).toBeVisible();
  await expect(page.locator(".status")).toContainText("5,000 played");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".legend li").first()).toBeVisible();
  await expect(page.locator(".status")).toContainText("5,000 played");

  await open("game=dice&embed=1");
  await page.route("**/*.wasm.xz", (route) => route.abort());
  const roll = page.getByLabel("Roll", { exact: true });
  await roll.fill("2d6+");
  await expect(button(page, "Try again")).toBeVisible();
  await page.keyboard.type("3");
  await expect(page.locator(".verdict")).toContainText("2d6+3 averages 10");
  await expect(button(page, "Try again")).toBeHidden();
});

test("a run that is waiting for its kernel gives way to an edit", async ({ page, open }) => {
  const release = await delay(page, "dice_play");
  await open("game=dice&trials=300");
  await page.locator(".run button").click();
  await page.getByLabel("Roll", { exact: true }).fill("5d8");
  await expect(page.locator(".verdict")).toContainText("5d8 averages 22.5");
  const arrival = page.waitForResponse(/korokoro-dice_play-/);
  release();
  await arrival;
  await button(page, "Play one").click();
  await expect(page.locator(".counter b")).toHaveText("1");
  await expect(page).not.toHaveURL(/seed=/);
});

test("the tabs and the focus stay while another game loads", async ({ page, open }) => {
  const release = await delay(page, "dice");
  await open("");
  await button(page, "Dice").press("Enter");
  await expect(page.getByText("Loading")).toBeVisible();
  await expect(button(page, "Dice")).toBeFocused();
  release();
  await expect(page.locator(".verdict")).toContainText("2d6 averages 7");
  await expect(button(page, "Dice")).toBeFocused();
});

for (const [game, chunk] of [
  ["dice", "dice_play"],
  ["gacha", "written_play"],
]) {
  test(`${game} is simulated once its kernel has come`, async ({ page, open }) => {
    const release = await delay(page, chunk);
    await open(`game=${game}&trials=300`);
    await page.locator(".run button").click();
    await expect(page.locator(".app")).toHaveAttribute("aria-busy", "true");
    release();
    await expect(page.locator(".status")).toContainText("300 played");
    await expect(page.locator(".agreement .unseen")).toBeAttached();
    await expect(page.locator(".app")).not.toHaveAttribute("aria-busy");
  });
}

test("Back does not wait for a chunk that is no longer wanted", async ({ page, open }) => {
  const release = await delay(page, "dice");
  await open("players=5");
  await button(page, "Dice").click();
  await expect(page.getByText("Loading")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".verdict")).toContainText("player 5");
  const arrival = page.waitForResponse(/korokoro-dice-/);
  release();
  await arrival;
  await simulate(page);
  await expect(page.locator(".verdict")).toContainText("player 5");
});

test("a roll is answered before its other readings have come", async ({ page, open }) => {
  const release = await delay(page, "alternatives");
  await open("game=dice&roll=2d6!kh1");
  await expect(page.locator(".verdict")).toContainText("averages");
  const other = page.getByRole("button", { name: /2d6!!kh1/ });
  await expect(other).toHaveCount(0);
  release();
  await expect(other).toBeVisible();
});

test("an export whose code cannot be had says so, and works when it can", async ({ page, open }) => {
  await page.route("**/korokoro-exports-*.wasm.xz", (route) => route.abort());
  await open("");
  await button(page, "Save CSV").click();
  await expect(page.getByText("That could not be prepared")).toBeVisible();
  await page.unrouteAll();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save CSV").click()]);
  expect(download.suggestedFilename()).toBe("korokoro-pirate.csv");
  await expect(page.getByText("That could not be prepared")).toBeHidden();
});

test("what is typed while a chunk loads outlasts a reload", async ({ page, open }) => {
  const release = await delay(page, "other_tools");
  await open("game=dice");
  const roll = page.getByLabel("Roll", { exact: true });
  await roll.clear();
  await roll.pressSequentially("/r 4d6k3");
  await page.reload({ waitUntil: "commit" });
  release();
  await expect(page.locator(".verdict")).toContainText("4d6kh3 averages 12.2");
});

test("a first call to the API lacks nothing that a later one has", async ({ page, api }) => {
  const queries = [
    "game=dice&roll=2d6!kh1",
    "game=dice&roll=/r 4d6k3",
    "game=dice&roll=2d6kh3",
    "game=dice&roll=nd6&sweep=n:1..3",
    "game=custom&rules=show nothing",
    "game=custom&rules=show 1 / (d6 - 1)",
    "game=reroll",
    "game=custom&rules=show ４d６ro１ + d６rr１",
    "game=custom&rules=param n = 3 in 1..4%0Ashow 1 / (d(n) - 2)&sweep=n:1..4",
    "game=dice&roll=d(abs(n-3))&sweep=n:1..5",
    "game=choice&dyce=3",
    "game=reroll&best-at=6",
    // Spelt so that their chunks cannot be guessed.
    "game=custom&rules=show ２d６",
    "game=custom&rules=show ４d６kh３",
    "game=custom&rules=show max(ｐｏｏｌ(３d６))",
    "game=custom&ｒｕｌｅｓ=É = d6%0Ashow É",
    "game=custom&rules=show d6 elif",
    "game=choice&sweep=dice:1..3",
  ];
  for (const query of queries) {
    await page.goto("about:blank");
    const [first, later] = await api(async ({ simulate }, query) => {
      const ask = () =>
        simulate(query, { onProgress() {} }).catch((error) => ({ ...error, message: error.message }));
      return [await ask(), await ask()];
    }, `${query}&trials=200&seed=1`);
    expect(first, query).toEqual(later);
    expect(first.message ?? first.agreement.text, query).toMatch(/\w+ \w+ \w+[^:]*$/);
    if (query.includes("!")) expect(first.reading[0].actions).toHaveLength(2);
  }
});
