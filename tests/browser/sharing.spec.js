import { readFileSync } from "node:fs";
import { button, counts, expect, simulate, test } from "./support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });

async function copied(page, name) {
  await button(page, name).click();
  await expect(page.getByRole("status").filter({ hasText: "Copied" })).toBeVisible();
  return page.evaluate("navigator.clipboard.readText()");
}

async function saved(page, format) {
  const download = page.waitForEvent("download");
  await button(page, `Save ${format}`).last().click();
  return readFileSync(await (await download).path());
}

test("Copy link gives the canonical form", async ({ page, open, site }) => {
  await open("GAME=dice&roll=2D6+max(1,d4)&trials=1万&fbclid=x");
  expect(await copied(page, "Copy link")).toBe(`${site.url}?game=dice&roll=2d6%2Bmax%281,d4%29&trials=10000`);
  await expect(page.locator(".share")).toContainText("only on this computer");
});

test("results can be taken away", async ({ page, open }) => {
  await open("game=pirate&players=5&trials=1000&seed=1");
  await simulate(page);
  const shown = await counts(page);
  expect(JSON.parse(await saved(page, "JSON")).series[0].counts).toEqual(shown);
  expect(await copied(page, "Copy as Markdown")).toMatch(
    new RegExp(`Not fair[^]*\\| 5 \\| ${shown[4]} \\|[^]*seed=1&v=2\\)`),
  );
  const png = await saved(page, "PNG");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1440]);

  await button(page, "日本語").click();
  const download = page.waitForEvent("download");
  await button(page, "CSV を保存").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toMatch(new RegExp(`^\uFEFF系列,結果,回数.*\r\n1. 順番,1,${shown[0]},`));
});

for (const query of [
  "game=subaru&trials=1000",
  "game=yacht&open=choice,yacht&upper=63&hand=23366&rerolls=1",
]) {
  test(`the dialog's snippets work in a post: ${query}`, async ({ page, open, post, site }) => {
    await open(`${query}&seed=1`);
    await button(page, "Embed").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("work only on this computer");
    await expect(dialog.locator(".verdict").first()).not.toBeEmpty();
    // The height comes from an unseen twin of the preview, once that has loaded.
    await expect(dialog.locator(".gauge .verdict")).not.toBeEmpty();
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const iframe = await copied(page, "Copy");
    await button(dialog, "Script").click();
    const script = await copied(page, "Copy");
    await button(dialog, "Image").click();
    expect((await saved(page, "PNG")).length).toBeGreaterThan(10_000);
    await dialog.getByLabel("Address of the uploaded picture").fill("https://example.org/a (1).png");
    expect(await copied(page, "Copy")).toContain(`](https://example.org/a%20%281%29.png)](${site.url}?game=`);

    expect(iframe).toMatch(/^<iframe src=".*embed=1" title=".+" .* loading="lazy" allow="clipboard-write"/);
    for (const width of [320, 760]) {
      await page.setViewportSize({ width, height: 3000 });
      await post(iframe + script);
      const frame = page.frameLocator("iframe");
      await simulate(frame);
      await simulate(page);
      expect(await frame.locator("html").evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
    }
  });
}
