// A static host for dist/ on a loopback port, which can misbehave as real hosts do.

import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** The file of the engine's core, which is named after the engine's contents. */
export const WASM = (await readdir(join(ROOT, "dist"))).find((name) => name.startsWith("korokoro-core-"));

export const EDITOR = (await readdir(join(ROOT, "dist"))).find((name) => name.startsWith("editor-"));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".xz": "application/x-xz",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * `pages` maps paths to `{ body, status, headers, stalls }` and may be added to later.
 * Other paths under `prefix` are files in `folder`.
 */
export async function serve({ folder = join(ROOT, "dist"), prefix = "/", types = {}, gzip = false } = {}) {
  const [pages, requests] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const name = pathname.replace(/\/$/, "/index.html");
    const file = async () =>
      name.startsWith(prefix) && { body: await readFile(join(folder, name.slice(prefix.length))) };
    const {
      body,
      status = 200,
      headers,
      stalls,
    } = pages.get(pathname) || (await file().catch(() => {})) || { status: 404 };
    response.writeHead(status, {
      "content-type": { ...TYPES, ...types }[extname(name)] ?? TYPES[".html"],
      "access-control-allow-origin": "*",
      ...(gzip && { "content-encoding": "gzip" }),
      ...headers,
    });
    if (stalls) return response.write(body);
    response.end(gzip ? gzipSync(body ?? "") : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, pages, requests, close };
}
