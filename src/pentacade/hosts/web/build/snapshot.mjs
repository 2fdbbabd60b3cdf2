// Run by snapshot.py, in a folder with Pyodide and the archive. Writes snapshot.bin there.
//
// A snapshot freezes `random` and `hash`, forgets files and cannot hold a JavaScript object.
// So it is taken before there is an app, and the page unpacks the archive again.

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

import { ENVIRONMENT, toggleProgramData, unpack } from "./packing.mjs";
import "./pyodide.js"; // defines loadPyodide

const IMPORTS = `
import gc, importlib, pkgutil

import pentacade.games, pentacade.hosts.web.entry
from pentacade.catalogue import GAMES

for module in pkgutil.walk_packages(pentacade.games.__path__, "pentacade.games."):
    importlib.import_module(module.name)

# What Python imports only on first use. The page fetches the rest of the library later.
for name in "utf_8_sig utf_16 utf_16_le utf_16_be latin_1 cp1252 ascii".split():
    importlib.import_module(f"encodings.{name}")
import _strptime, copy, locale, traceback, unicodedata

# Games keep the levels that they have read, and the launcher asks for all of them.
for game in GAMES:
    for mode in game.modes:
        game.levels(mode)

gc.collect()
gc.freeze()  # so that no collection in play walks through the modules
`;

/**
 * Freed memory still holds the compiler's leavings, which compress badly.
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

/** Pyodide's memory, as it is between loading the program and running it. */
let fresh;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (program, imports) => {
  const made = await instantiate(program, imports);
  fresh ??= imports?.env?.memory.buffer.slice(0);
  return made;
};

try {
  const fsInit = (FS) => unpack(FS, gunzipSync(readFileSync("archive.bin")));
  const pyodide = await loadPyodide({ _makeSnapshot: true, env: ENVIRONMENT, fsInit });
  pyodide.runPython(IMPORTS);
  zeroFreeMemory(pyodide._module);
  const snapshot = pyodide.makeMemorySnapshot();
  toggleProgramData(snapshot, fresh);
  writeFileSync("snapshot.bin", gzipSync(snapshot));
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
