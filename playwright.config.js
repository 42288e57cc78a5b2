import { defineConfig } from "@playwright/test";
import { CHROMIUM, FIREFOX } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  retries: process.env.CI ? 1 : 0,
  reporter: "dot",
  projects: [
    { name: "chromium", use: { launchOptions: CHROMIUM, locale: "en-US" } },
    {
      name: "firefox",
      testMatch: "smoke.spec.js",
      use: { browserName: "firefox", channel: FIREFOX.channel, launchOptions: FIREFOX },
    },
  ],
});
