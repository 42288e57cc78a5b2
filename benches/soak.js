// A long run in the page: its memory minute by minute, its longest task, and how quickly it stops.
// Arguments: minutes (10), a query, and a number of cores to pretend to have.
// Linux only, as it reads the browser's memory from /proc.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../tests/browser/support/browsers.js";
import { serve } from "../tests/browser/support/server.js";

const [minutes = 10, query = "game=subaru&chart=numbers", cores] = process.argv.slice(2);

const [site, browser] = [await serve(), await chromium.launch(CHROMIUM)];
const [page, tools] = [await browser.newPage(), await browser.newBrowserCDPSession()];

async function megabytes() {
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) =>
    Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(kilobytes)) / 1024);
}

if (cores)
  await page.addInitScript(
    `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${Number(cores)} })`,
  );
await page.goto(`${site.url}?${query}&trials=1e12`);
const button = page.locator(".run button");
await button.evaluate((button) => {
  self.longest = 0;
  const note = (list) =>
    (self.longest = Math.max(self.longest, ...list.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
  button.click();
});
const memory = [];
for (let tenth = 0; tenth < 10; tenth++) {
  await page.waitForTimeout(minutes * 6000);
  memory.push(await megabytes());
}
const stop = await button.evaluate(async (button) => {
  const start = performance.now();
  button.click();
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
});
console.log(await page.locator(".status").textContent());
console.log(`Memory of the tab, MB: ${memory.join(" ")}`);
console.log(`Longest task over 50 ms: ${(await page.evaluate("longest")) || "none"}. Stop took ${stop} ms.`);
await browser.close();
site.close();
