// A worker's whole script. Its first message is the compiled engine, and the rest are orders.

import { initSync } from "#engine";
import { Desk } from "./desk.js";

self.onmessage = ({ data: module }) => {
  initSync({ module });
  const desk = new Desk();
  self.onmessage = ({ data: order }) => self.postMessage(desk.handle(order));
};
