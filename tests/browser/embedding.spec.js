// The element and the iframe, on a blog at another origin.

import { button, counts, expect, simulate, sum, test, watchWorkers } from "./support/fixtures.js";
import { script, sim } from "./support/posts.js";
import { WASM } from "./support/server.js";

test.use({ reducedMotion: "reduce" });

const downloads = (site) => site.requests.filter((path) => path.endsWith(".wasm.xz")).length;

async function expectToWork(scope) {
  await expect(scope.locator(".verdict")).toContainText("Fair");
  await simulate(scope);
  expect(sum(await counts(scope))).toBe(1e6);
}

test("twenty elements share their downloads and workers, and leave the host alone", async ({
  page,
  post,
  site,
  blog,
}) => {
  await watchWorkers(page);
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await post("");
  const globals = await page.evaluate("Object.keys(self)");
  const games = ["pirate", "choice", "subaru", "yacht&open=sixes,yacht", "dice"];
  await post(
    script(site) +
      Array.from({ length: 20 }, (_, n) => sim(`game=${games[n % 5]}&trials=${9000 + n}&embed=1`)).join(""),
  );
  const all = await page.locator("korokoro-sim").all();
  for (const element of all) {
    await element.scrollIntoViewIfNeeded();
    await button(element, "Simulate").click();
  }
  for (const [n, element] of all.entries())
    await expect(element.locator(".status")).toContainText(`9,0${String(n).padStart(2, "0")} played`);
  const files = site.requests.filter((path) => path.endsWith(".wasm.xz"));
  expect(files).toEqual([...new Set(files)]);
  expect(await page.evaluate("workers.length <= navigator.hardwareConcurrency")).toBe(true);
  expect(await page.evaluate("Object.keys(self)")).toEqual(globals);
  expect([page.url(), await page.title(), await page.context().cookies()]).toEqual([
    `${blog.url}post`,
    "Post",
    [],
  ]);
  expect([...origins].sort()).toEqual([blog, site].map(({ url }) => new URL(url).origin).sort());
});

test("nothing heavy loads until an element nears the viewport", async ({ page, post, site }) => {
  await post(`${script(site)}<div style="height:5000px"></div>${sim("")}`);
  await page.getByText("Loading").waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  expect(downloads(site)).toBe(0);
  await page.locator("korokoro-sim").scrollIntoViewIfNeeded();
  await expectToWork(page);
});

test("the host's CSS does not reach inside", async ({ page, post, site }) => {
  const picture = async (css) => {
    await post(`<style>body { margin: 0 } ${css}</style>${script(site)}${sim("embed=1")}`);
    await expect(page.locator(".verdict")).toContainText("Fair");
    return page.locator("korokoro-sim").screenshot();
  };
  const hostile = `html { font-size: 62.5% } button, canvas, p { display: none !important }
    body { color: red; font: italic 30px/3 cursive; letter-spacing: 5px; text-align: right; text-transform: uppercase; --ink: red }`;
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

test("an element follows its attributes and the host's language and theme", async ({ page, post, site }) => {
  await post(`${script(site)}<div lang="ja">${sim("game=choice")}</div>`);
  await expect(page.locator("h2")).toContainText("チョイス");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".app")).toHaveClass(/dark/);
  await page.locator("korokoro-sim").evaluate((element) => {
    element.setAttribute("query", "players=5&theme=light");
    element.lang = "en";
  });
  await expect(page.locator(".verdict")).toContainText("player 5");
  await expect(page.locator(".app")).toHaveClass(/light/);
});

test("an element works on after a move, and stops when removed", async ({ page, post, site }) => {
  await watchWorkers(page);
  await post(`${script(site)}${sim("trials=1e12")}<aside></aside>`);
  const element = await page.locator("korokoro-sim").elementHandle();
  await button(page, "Simulate").click();
  await element.evaluate((element) => document.querySelector("aside").append(element));
  await expect.poll(() => page.evaluate("plays")).toBeGreaterThan((await page.evaluate("plays")) + 10);

  const ordersAfterRemoval = await element.evaluate(async (element) => {
    element.remove();
    await Promise.resolve();
    const before = self.plays;
    await new Promise((done) => setTimeout(done, 400));
    document.body.append(element);
    return self.plays - before;
  });
  expect(ordersAfterRemoval).toBe(0);
  await page.getByLabel("Trials").fill("1M");
  await expectToWork(page);
});

test("a sandboxed iframe works, and a refused clipboard leaves the text selected", async ({
  page,
  post,
  site,
}) => {
  await watchWorkers(page);
  await post(`<iframe sandbox="allow-scripts" src="${site.url}?embed=1" width="700" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expectToWork(frame);
  await frame.getByText("Settings, table and sharing").click();
  await button(frame, "Copy link").click();
  const selected = (box) => box.matches(":focus") && box.value.slice(box.selectionStart, box.selectionEnd);
  expect(await frame.locator("textarea").evaluate(selected)).toMatch(/\?game=pirate&.*&v=3$/);
});

test("a CSP that forbids blob workers and inline styles leaves the main thread", async ({
  page,
  post,
  site,
}) => {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
  await post(script(site) + sim(""), { "content-security-policy": policy });
  await expectToWork(page);
  await expect(page.locator(".app")).toHaveCSS("display", "grid");
  expect(page.workers()).toEqual([]);
});

test.describe("on a host with a sub-path and no type for xz", () => {
  test.use({ hosting: { prefix: "/tools/odds/", types: { ".xz": "application/octet-stream" } } });

  test("the page and the element work", async ({ page, open, post, site }) => {
    await open("");
    await expectToWork(page);
    await post(script(site) + sim("embed=1"));
    await expectToWork(page);
    await expect(page.getByRole("link")).toHaveAttribute("href", /\/tools\/odds\/\?game=pirate.*v=3$/);
  });
});

const PARENTS = [
  "display: flex; justify-content: center",
  "display: flex; flex-direction: column; align-items: center",
  "display: grid; place-items: center",
  "display: grid; grid-template-columns: 1fr",
  "display: table; margin: auto",
  "float: left",
];
test("an element takes the room that any kind of parent has, and no more", async ({ page, post, site }) => {
  const element = '<korokoro-sim query="embed=1" loading="eager"></korokoro-sim>';
  const parents = PARENTS.map((style) => `<div style="${style}">${element}</div>`);
  await post(`<style>body { margin: 0 }</style>${script(site)}${parents.join("")}`);
  await expect(page.locator(".verdict")).toHaveCount(PARENTS.length);
  for (const width of [320, 700]) {
    await page.setViewportSize({ width, height: 700 });
    const widths = await page.locator("korokoro-sim").evaluateAll((all) => all.map((one) => one.clientWidth));
    expect(widths).toEqual(PARENTS.map(() => width));
  }
});

test("keys pressed in an element are not the host's shortcuts", async ({ page, post, site }) => {
  const listen = `heard = []; for (const type of ["keydown", "keypress", "keyup"])
    document.addEventListener(type, ({ key }) => heard.push(key))`;
  await post(`<script>${listen}</script>${script(site)}${sim("game=dice&embed=1")}`);
  await page.locator("#roll").pressSequentially("/f s");
  await page.locator(".plot").press("ArrowRight");
  await page.locator("summary").first().press("Space");
  expect(await page.evaluate("heard")).toEqual([]);
  await page.keyboard.press("Tab");
  expect(await page.evaluate("heard")).toEqual(["Tab", "Tab"]);
});

const FAILURES = {
  "does not allow WebAssembly": ({ site }) => ({
    "content-security-policy": `script-src ${new URL(site.url).origin}`,
  }),
  "could not be downloaded": ({ site }) => void site.pages.set(`/${WASM}`, { status: 404 }),
  "be downloaded here": ({ site }) => void site.pages.set(`/${WASM}`, { body: "<!doctype html>Sign in" }),
  "has WebAssembly turned off": async ({ page }) =>
    void (await page.addInitScript("delete self.WebAssembly")),
  "too old": async ({ page }) =>
    void (await page.addInitScript("delete CSSStyleSheet.prototype.replaceSync")),
};
for (const [cause, arrange] of Object.entries(FAILURES)) {
  test(`where it cannot run, it says so: ${cause}`, async ({ page, post, site }) => {
    await post(script(site) + sim("players=5&embed=1"), await arrange({ page, site }));
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("link")).toHaveAttribute("href", `${site.url}?players=5`);
  });
}

test("a phone reaches the example post", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("lang=ja");
  await page.getByRole("link", { name: "記事の例" }).click();
  await expect(page).toHaveURL(/example\/ja\.html$/);
});

for (const [lang, phrase] of [
  ["en", "player 5"],
  ["ja", "5番目"],
]) {
  test(`the example post in ${lang} has five live embeds`, async ({ page, site }) => {
    await page.goto(`${site.url}example/${lang}.html`);
    await expect(page.locator("korokoro-sim")).toHaveCount(5);
    for (const element of await page.locator("korokoro-sim").all()) {
      await element.scrollIntoViewIfNeeded();
      await simulate(element);
    }
    await expect(page.locator(".verdict").first()).toContainText(phrase);
    await expect(page.locator(".verdict").last()).toContainText("29.");
    await expect(page.locator(".notices p, .problem p")).toHaveCount(0);
  });
}
