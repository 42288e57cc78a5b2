// Finds the system's browsers. Without a Chromium on PATH, Playwright's own is used.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM = { executablePath: process.env.CHROMIUM ?? onPath("chromium", "google-chrome") };

const firefox = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
export const FIREFOX = firefox ? { channel: "moz-firefox", executablePath: firefox } : {};
