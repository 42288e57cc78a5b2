// Joins chunks to this thread's engine, and notes those that it has had to do without.

/**
 * @typedef {object} Chunk
 * @property {string} name
 * @property {[name: string, module: WebAssembly.Module][]} modules Two chunks may both have one.
 */

/** @type {import("#engine").InitOutput} */
let core;
/** @type {Map<string, Chunk>} */
export const linked = new Map();
/** @type {Set<string>} */
const instantiated = new Set();
/** @type {Set<string>} */
const missed = new Set();
/** Has an event for each chunk that is linked, by its name. */
export const arrivals = new EventTarget();

/** @param {typeof core} exports */
export function setCore(exports) {
  core = exports;
}

/**
 * A module fills its own places in the core's memory and table of functions.
 * @param {Chunk} chunk
 */
export function link(chunk) {
  for (const [name, module] of chunk.modules) {
    if (!instantiated.has(name)) new WebAssembly.Instance(module, { __wasm_split: { ...core } });
    instantiated.add(name);
  }
  linked.set(chunk.name, chunk);
  arrivals.dispatchEvent(new Event(chunk.name));
}

/**
 * The import by which Rust's `lazy!` asks for a chunk. It answers at once.
 * @param {string} name
 * @returns {(callback: number, data: number) => void}
 */
export const askFor = (name) => (callback, data) => {
  if (!linked.has(name)) missed.add(name);
  core.__indirect_function_table.get(callback)(data, linked.has(name));
};

/** The chunks that the engine has missed since the last call. Its answers are then not to be shown. */
export function takeMissed() {
  const names = [...missed];
  missed.clear();
  return names;
}
