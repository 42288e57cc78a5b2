// The npm package and the crate, used from outside the checkout as their docs say.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "./support/fixtures.js";
import { ROOT, serve } from "./support/server.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "korokoro-"));
    const run = (command, ...words) =>
      execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
    await use({ folder, run, write: (name, text) => writeFileSync(join(folder, name), text) });
    rmSync(folder, { recursive: true });
  },
});

/** The fenced examples in one language on a page of the manual. */
const examples = (page, language) =>
  [
    ...readFileSync(join(ROOT, page), "utf8").matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g")),
  ].map((match) => match[1]);

test("the packed npm package has types, and runs the manual's examples", async ({ page, project }) => {
  const { folder, run, write } = project;
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--no-audit", `./${run("npm", "pack", "--silent", join(ROOT, "target/npm")).trim()}`);
  expect(run("node", "-e", 'import("korokoro").then((api) => console.log(typeof api.solve))')).toBe(
    "function\n",
  );

  write(
    "typed.ts",
    `import { type Report, simulate } from "korokoro";
     const report: Report = await simulate("game=choice", { workers: 1 });
     export const mean: number | null | undefined = report.figures.mean.simulated;
     // @ts-expect-error: counts are numbers.
     export const wrong: string[] | null = report.series[0].counts;`,
  );
  run(join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "typed.ts");

  const host = await serve({ folder });
  const imports = JSON.stringify({ imports: { korokoro: "/node_modules/korokoro/korokoro.js" } });
  const scripts = examples("docs/api.md", "js");
  expect(scripts.length).toBeGreaterThan(0);
  for (const script of scripts) {
    // Each console.log is followed by a comment with what it prints.
    const [printed, promised] = [
      [],
      [...script.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]),
    ];
    page.removeAllListeners("console");
    page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
    write(
      "index.html",
      `<script type="importmap">${imports}</script><script type="module">${script}</script>`,
    );
    await page.goto(host.url);
    await expect.poll(() => printed).toEqual(promised);
  }
  host.close();
});

test("the manual's snippets embed", async ({ page, post, site }) => {
  const snippets = [...examples("docs/embedding.md", "html"), ...examples("README.md", "html")];
  expect(snippets.length).toBeGreaterThan(1);
  for (const snippet of snippets) {
    await post(snippet.replaceAll("https://example.org/korokoro/", site.url));
    const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(scope.locator(".verdict")).toContainText("player 5");
  }
});

test("a new Cargo project uses the crate from a git URL", async ({ project }) => {
  test.setTimeout(600_000);
  const { folder, run, write } = project;
  mkdirSync(join(folder, "src"));
  write(
    "Cargo.toml",
    `[package]\nname = "user"\nedition = "2024"\n\n[dependencies]\nkorokoro = { git = "${pathToFileURL(ROOT)}" }\n`,
  );
  // The same versions as the checkout's, so that a newer dependency cannot fail this test.
  copyFileSync(join(ROOT, "Cargo.lock"), join(folder, "Cargo.lock"));
  write("src/main.rs", examples("docs/api.md", "rust")[0]);
  expect(run("cargo", "run", "--quiet")).toContain("player 5 pops the pirate 16.7%");
});
