// The main page: one <korokoro-sim>, kept in step with the address bar and the title.

import "../korokoro.js";

/** Safari throws if the address is replaced over 100 times in 30 seconds. */
const ADDRESS_INTERVAL = 350;

const root = document.documentElement;
const sim = document.createElement("korokoro-sim");
// Left empty, so that the element asks the browser and not this document.
sim.lang = "";

let link = "";
let pending = 0;

function writeAddress() {
  clearTimeout(pending);
  pending = 0;
  if (location.search.slice(1) === link) return;
  history.replaceState(null, "", `?${link}`);
  pending = setTimeout(writeAddress, ADDRESS_INTERVAL);
}

function readAddress() {
  clearTimeout(pending);
  pending = 0;
  link = location.search.slice(1);
  sim.setAttribute("query", link);
}

sim.addEventListener("change", (event) => {
  const { detail } = /** @type {CustomEvent<import("../ui/playground.js").Change>} */ (event);
  if (detail.navigated) {
    // The entry that is being left gets its last edit first.
    writeAddress();
    history.pushState(null, "", `?${detail.link}`);
  }
  link = detail.link;
  if (!pending) writeAddress();
  document.title = `${detail.title} | Korokoro`;
  root.lang = detail.lang;
  root.dataset.theme = detail.theme;
  root.dataset.mode = detail.embed ? "embed" : "page";
});

// A first guess, so that the frame is right while the engine loads.
root.dataset.mode = /[?&;]embed=1\b/.test(location.search) ? "embed" : "page";
root.dataset.theme = /[?&;]theme=(light|dark)\b/.exec(location.search)?.[1] ?? "";
addEventListener("popstate", readAddress);
readAddress();
document.querySelector("main")?.append(sim);
