// Run by snapshot.py, in a folder with Pyodide and the bytecode. Writes snapshot.bin there:
// a line of JSON with the memory's size and the spans in use, and then those in zlib's format.
//
// A snapshot freezes `random` and `hash`, forgets files and cannot hold a JavaScript object.
// So it is taken before there is an app, and the page unpacks the archive again.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

import { ENVIRONMENT, programData, spansInUse, toggleProgramData, unpack } from "./packing.mjs";
import "./pyodide.js"; // defines loadPyodide

const SETTLE = `
import gc

gc.collect()
gc.freeze()  # so that no collection in play walks through the modules
`;

/**
 * Freed memory still holds what was in it, which compresses badly.
 * @param {any} module
 */
function zeroFreeMemory(module) {
  const top = module._sbrk(0);
  const blocks = [];
  for (let size = 1 << 16; size >= 32; size >>= 1) {
    // Take every hole of this size. The first block that moves the top is not one.
    for (const before = module._sbrk(0); module._sbrk(0) === before;) {
      const block = module._PyMem_RawMalloc(size);
      module.HEAPU8.fill(0, block, block + size);
      blocks.push(block);
      if (block > top) break;
    }
  }
  for (const block of blocks) module._PyMem_RawFree(block);
}

let fresh;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (program, imports) => {
  const made = await instantiate(program, imports);
  if (imports?.env?.memory) fresh ??= programData(imports.env.memory);
  return made;
};

// Where it can, Pyodide makes a helper that it never makes on an iPhone, and the snapshot would
// point to it. One that was made as on an iPhone restores everywhere.
Object.defineProperty(globalThis, "navigator", { value: { userAgent: "iPhone" } });

try {
  const fsInit = (FS) => unpack(FS, inflateSync(readFileSync("archive.bin")));
  const pyodide = await loadPyodide({
    _makeSnapshot: true,
    env: ENVIRONMENT,
    fsInit,
    stdLibURL: resolve("library.zip"),
  });
  pyodide.runPython(readFileSync("imports.py", "utf8"));
  pyodide.runPython(SETTLE);
  zeroFreeMemory(pyodide._module);
  const snapshot = pyodide.makeMemorySnapshot();
  toggleProgramData(snapshot, fresh);
  const spans = spansInUse(snapshot);
  const used = Buffer.concat(spans.map(([start, end]) => snapshot.subarray(start, end)));
  writeFileSync("snapshot.bin", `${JSON.stringify({ size: snapshot.length, spans })}\n`);
  appendFileSync("snapshot.bin", deflateSync(used, { level: 9, memLevel: 9 }));
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
