// A lane takes orders one at a time. It has a worker if it can, and else the main thread.

import { Desk } from "./desk.js";

/** @import { Job, Order, Played, Reply, Request, Solved } from "./desk.js" */

/** @typedef {{ post: (order: Order) => void, close: () => void }} Line */

/** Orders last under half a second, so a worker this quiet has died without an event. */
const SILENCE = 4000;
const MOST_DEATHS_IN_A_ROW = 2;

/** @type {string | undefined} */
let workerAddress;
/** @type {Desk | undefined} */
let mainDesk;
let jobCount = 0;

export const newJobId = () => ++jobCount;

export class Lane {
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Line | undefined} */
  #line;
  /** @type {{ order: Order, settle?: (reply: Reply) => void }[]} */
  #unanswered = [];
  /** The jobs that the present desk knows. */
  #known = new Set();
  #deaths = 0;
  #watchdog = 0;

  /** @param {WebAssembly.Module} [module] The engine for a worker. Without it, the main thread. */
  constructor(module) {
    this.#module = module;
  }

  /**
   * How long one order should take, in milliseconds. Large replies are made rarer, because
   * the main thread has to read them.
   * @param {number} [bytes] What one reply from each lane comes to.
   */
  sliceFor(bytes = 0) {
    return this.#module ? Math.min(30 + bytes / 5000, 400) : 8;
  }

  /**
   * @template {Request} R
   * @param {number} id
   * @param {Job} job
   * @param {R} request
   * @returns {Promise<R extends { play: unknown } ? Played : Solved>}
   */
  call(id, job, request) {
    return new Promise((resolve, reject) => {
      this.#enqueue({ id, job, request }, ({ result, error }) =>
        error ? reject(new Error(error)) : resolve(/** @type {never} */ (result)),
      );
    });
  }

  /** @param {number} id A job that has ended. */
  forget(id) {
    if (this.#known.has(id)) this.#enqueue({ id });
  }

  /**
   * @param {Order} order
   * @param {(reply: Reply) => void} [settle]
   */
  #enqueue(order, settle) {
    if (this.#unanswered.push({ order, settle }) === 1) this.#watch();
    this.#send(order);
  }

  /** @param {Order} order */
  #send(order) {
    this.#line ??= this.#connect();
    this.#line.post(this.#known.has(order.id) ? { ...order, job: undefined } : order);
    if (order.request) this.#known.add(order.id);
    else this.#known.delete(order.id);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#deaths = 0;
    this.#unanswered.shift()?.settle?.(reply);
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#module && this.#unanswered.length > 0) {
      this.#watchdog = setTimeout(() => this.#replaceWorker(), SILENCE);
    }
  }

  /** Every unanswered order is sent again, so no trial is lost. */
  #replaceWorker() {
    this.#line?.close();
    this.#line = undefined;
    this.#known.clear();
    if (++this.#deaths >= MOST_DEATHS_IN_A_ROW) this.#module = undefined;
    for (const { order } of this.#unanswered) this.#send(order);
    this.#watch();
  }

  /** @returns {Line} */
  #connect() {
    try {
      if (this.#module) return this.#startWorker(this.#module);
    } catch {
      this.#module = undefined;
    }
    // A message makes each order a task of its own, and is not slowed in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = ({ data }) => {
      mainDesk ??= new Desk();
      this.#receive(mainDesk.handle(data));
    };
    return { post: (order) => port1.postMessage(order), close: () => port1.close() };
  }

  /**
   * @param {WebAssembly.Module} module
   * @returns {Line}
   */
  #startWorker(module) {
    // Only a classic worker from a blob starts both from another origin and in a sandbox.
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }) => this.#receive(data);
    // A CSP that forbids blob workers shows up here, not as an exception.
    worker.onerror = (event) => {
      event.preventDefault();
      this.#replaceWorker();
    };
    worker.postMessage(module);
    const close = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    return { post: (order) => worker.postMessage(order), close };
  }
}
