// What Binaryen does for the build.

// Binaryen warns of the names of labels in every module, by the `console.error` that it finds as it loads.
const { error } = console;
console.error = (message) => String(message).includes("unknown name subsection") || error(message);
const { default: binaryen } = await import("binaryen");
console.error = error;

const { Features } = binaryen;
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt |
  Features.SIMD128;

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(1);
// The first kilobyte of memory is the far end of the stack.
binaryen.setLowMemoryUnused(true);

/** @param {Uint8Array} bytes */
export function optimise(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  module.optimize();
  // Rebuilding the control flow gives a second round more to find.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  // Similar functions side by side compress better.
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  return emit(module);
}

/**
 * A module that has nothing but custom sections.
 * @param {Record<string, Uint8Array>} sections
 */
export function container(sections) {
  const module = new binaryen.Module();
  for (const [name, bytes] of Object.entries(sections)) module.addCustomSection(name, bytes);
  return emit(module);
}

/** @param {import("binaryen").default.Module} module */
function emit(module) {
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}
