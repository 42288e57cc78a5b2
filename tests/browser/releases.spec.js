// A site that is deployed anew, or fails, under its readers.

import { readdirSync, readFileSync } from "node:fs";
import { button, expect, simulate, test } from "./support/fixtures.js";
import { script, sim } from "./support/posts.js";
import { WASM } from "./support/server.js";

test.use({ reducedMotion: "reduce" });

/** Serves an earlier release, cached as GitHub Pages does. Returns what replaces it with dist/. */
function serveEarlier(site) {
  const earlier = (text) => text.replaceAll(/-\w{10}\.wasm\.xz/g, "-earlier.wasm.xz");
  const body = earlier(readFileSync("dist/korokoro.js", "utf8"));
  site.pages.set("/korokoro.js", { body, headers: { "cache-control": "max-age=600" } });
  for (const file of readdirSync("dist").filter((file) => file.endsWith(".wasm.xz"))) {
    site.pages.set(`/${earlier(file)}`, { body: readFileSync(`dist/${file}`) });
  }
  return () => site.pages.clear();
}

test("a post that was open during a deploy works with the new release", async ({ page, post, site }) => {
  const deploy = serveEarlier(site);
  await post(`${script(site)}<div style="height:5000px"></div><p lang="ja">${sim("players=5&embed=1")}</p>`);
  await page.getByRole("status").waitFor();
  deploy();

  const element = page.locator("korokoro-sim");
  await element.evaluate((element) =>
    element.addEventListener("change", ({ detail }) => (self.link = detail.link)),
  );
  await element.scrollIntoViewIfNeeded();
  await expect(page.locator(".verdict")).toContainText("5番目");
  await simulate(page);
  expect(site.requests).toContain(`/${WASM}`);

  await element.evaluate((element) => {
    element.lang = "en";
    element.setAttribute("query", "game=choice&embed=1");
  });
  await expect(page.locator("h2")).toContainText("Choice");
  expect(await page.evaluate("link")).toContain("game=choice");
});

test("a cached script hands its elements and calls to the new release", async ({ page, post, site }) => {
  const deploy = serveEarlier(site);
  await post(script(site));
  deploy();
  await post(script(site) + sim("players=5&embed=1"));
  await expect(page.locator(".verdict")).toContainText("player 5");
  expect(site.requests).toContain("/korokoro-core-earlier.wasm.xz");

  const answers = await page.evaluate(async (address) => {
    const { solve, simulate } = await import(address);
    return [(await simulate("trials=77")).trials, await solve("players=x").catch(({ param }) => param)];
  }, `${site.url}korokoro.js`);
  expect(answers).toEqual([77, "players"]);
});

test("a failed download can be tried again", async ({ page, post, site }) => {
  site.pages.set(`/${WASM}`, { status: 503 });
  await post(script(site) + sim("players=5&embed=1"));
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  site.pages.clear();
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toContainText("player 5");
});

for (const file of ["korokoro.js", "site.js"]) {
  test(`the site says so if ${file} fails to load`, async ({ page, site }) => {
    site.pages.set(`/${file}`, { status: 404 });
    await page.goto(site.url);
    await expect(page.getByText("Korokoro has not loaded")).toBeVisible();
  });
}

test("a page that was open during a deploy can still go to another game", async ({ page, post, site }) => {
  const deploy = serveEarlier(site);
  await post(script(site) + sim("game=choice"));
  await expect(page.locator(".verdict")).toContainText("17.5");
  deploy();
  await button(page, "Your own game").click();
  await expect(page.locator("h2")).toContainText("capsules");
  expect(site.requests).toContain("/korokoro-written-earlier.wasm.xz");
});
