// The entry module: the JavaScript API, and <korokoro-sim>.

import { defineElement } from "./ui/element.js";

export { simulate, solve } from "./core/api.js";

/** @typedef {import("#engine").Report} Report */
/** @typedef {import("./core/api.js").Options} Options */

// A server that renders pages may import this too.
if (typeof customElements !== "undefined") defineElement();
