// Run by snapshot.py, in a folder with Pyodide and the sources. Writes bytecode.zip there.
//
// Only Pyodide's own Python can compile for it. Doing that in a Python of its own also keeps the
// compiler's leavings, docstrings and column tables out of the snapshot: a quarter of its size.

import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

import { ENVIRONMENT, unpack } from "./packing.mjs";
import "./pyodide.js"; // defines loadPyodide

const COMPILE = `
import importlib.util, marshal, pathlib, sys, zipfile

imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
library_path = next(path for path in sys.path if path.endswith(".zip"))


def bytecode(source, path):
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


with zipfile.ZipFile("/tmp/bytecode.zip", "w") as out, zipfile.ZipFile(library_path) as library:
    for name in library.namelist():
        if (path := f"{library_path}/{name}") in imported:
            out.writestr(f"library/{name}c", bytecode(library.read(name), path))
    for path in pathlib.Path("/app").rglob("*.py"):
        part = "imported" if str(path) in imported else "later"
        out.writestr(f"{part}/{path.relative_to('/app')}c", bytecode(path.read_bytes(), str(path)))
`;

try {
  const fsInit = (FS) => unpack(FS, inflateSync(readFileSync("archive.bin")));
  const pyodide = await loadPyodide({ env: { ...ENVIRONMENT, PYTHONNODEBUGRANGES: "1" }, fsInit });
  pyodide.runPython(readFileSync("imports.py", "utf8"));
  pyodide.runPython(COMPILE);
  writeFileSync("bytecode.zip", pyodide.FS.readFile("/tmp/bytecode.zip"));
} catch (error) {
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
