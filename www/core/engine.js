// The downloads and compilations that all elements, calls and workers share.
//
// The engine is a core, and chunks that are loaded when it first misses them. So nobody waits for
// code that their game does not use.

import { XzReadableStream } from "xz-decompress";
import { ADDRESSES } from "#addresses";
import { initSync } from "#engine";
import { withCompanions } from "./likely-chunks.js";
import { link, linked, setCore, takeMissed } from "./linker.js";

const EMPTY_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");

/** A file could not be had, which is also how a release learns that it was replaced. */
export class DownloadError extends Error {
  /** Whether the host answered that it has no such file, and did not just fail. */
  isGone = false;
}

/** @type {WebAssembly.Module} For a worker, once it has loaded. */
export let core;

/** @type {Map<string, Promise<unknown>>} */
const begun = new Map();

/**
 * Makes the engine ready for use on this thread, with some chunks.
 * @param {string[]} names
 */
export async function load(names) {
  const wanted = withCompanions(names).filter((name) => !linked.has(name));
  // The core comes first, as files are unpacked one at a time.
  const started = once("core", loadCore);
  const chunks = wanted.map((name) => once(name, () => loadChunk(name)));
  // Together, because a chunk leaves out the modules that its companions have.
  const [, ...loaded] = await Promise.all([started, ...chunks]);
  loaded.forEach(link);
}

/**
 * Repeats a call to the engine until it misses no chunk.
 * @template T
 * @param {() => T} call
 * @returns {Promise<T>}
 */
export async function complete(call) {
  for (;;) {
    let answer;
    try {
      const value = call();
      answer = () => value;
    } catch (error) {
      answer = () => Promise.reject(error);
    }
    const missed = takeMissed();
    if (missed.length === 0) return answer();
    await load(missed);
  }
}

/**
 * A failure is tried again next time.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} begin
 */
function once(name, begin) {
  const loading =
    begun.get(name) ??
    begin().catch((error) => {
      begun.delete(name);
      throw error;
    });
  begun.set(name, loading);
  return /** @type {Promise<T>} */ (loading);
}

async function loadCore() {
  core = await compile("core");
  setCore(initSync({ module: core }));
}

/**
 * A chunk's file holds its modules as custom sections, with a list of their names.
 * @param {string} name
 * @returns {Promise<import("./linker.js").Chunk>}
 */
async function loadChunk(name) {
  const file = await compile(name);
  const section = (/** @type {string} */ name) => WebAssembly.Module.customSections(file, name)[0];
  const names = new TextDecoder().decode(section("modules")).split(" ");
  const modules = await Promise.all(names.map((name) => WebAssembly.compile(section(name))));
  return { name, modules: names.map((name, index) => [name, modules[index]]) };
}

/** @param {string} name */
const compile = async (name) => WebAssembly.compile(await download(ADDRESSES[name]()));

/**
 * The files are in xz, which is a fifth smaller than the gzip that most hosts offer.
 * @param {URL} address
 */
async function download(address) {
  let isGone = Promise.resolve(false);
  try {
    const response = await fetch(address);
    const arrival = response.clone().arrayBuffer();
    // Some hosts answer for a missing file with a page, and call that a success.
    isGone = arrival.then(
      () => response.status < 500,
      () => false,
    );
    // Files are unpacked one at a time. Only the first chart's may keep others waiting as they come.
    if (linked.size > 0) await arrival;
    const body = /** @type {ReadableStream} */ (response.body);
    return await new Response(new XzReadableStream(body)).arrayBuffer();
  } catch (cause) {
    // The decoder is WebAssembly too. If that is forbidden here, this throws the reason.
    await WebAssembly.compile(EMPTY_MODULE);
    const error = new DownloadError(`${address} could not be downloaded.`, { cause });
    throw Object.assign(error, { isGone: await isGone });
  }
}
