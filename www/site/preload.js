// Stands in the page's head, so that the engine's download begins before any script has come.

import { likelyChunks, withCompanions } from "../core/likely-chunks.js";

/** @param {string} name */
function preload(name) {
  const link = { rel: "preload", as: "fetch", crossOrigin: "", href: WASM_FILE.replace("*", name) };
  document.head.append(Object.assign(document.createElement("link"), link));
}

preload("core");
likelyChunks(location.search + location.hash).then((names) => withCompanions(names).forEach(preload));
