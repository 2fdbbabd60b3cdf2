// How the package and the snapshot are packed. The page shares this with build/snapshot.mjs.

/** Where Python finds the package, both when the snapshot is made and in the page. */
const ROOT = "/app";
const PROGRAM_DATA_BYTES = 4 << 20;
const PAGE_BYTES = 1 << 16;
export const ENVIRONMENT = { PYTHONPATH: ROOT, PYTHONDONTWRITEBYTECODE: "1" };

/**
 * Puts the package's code or data, as build/contents.py packed it, where Python finds it.
 * @param {any} FS Emscripten's file system.
 * @param {Uint8Array} archive A line of JSON with each file's path and size, then the files.
 */
export function unpack(FS, archive) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  let lastFolder = "";
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${ROOT}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== lastFolder) FS.mkdirTree((lastFolder = folder));
    FS.writeFile(path, archive.subarray(at, (at += size)), { canOwn: true });
  }
}

/**
 * A copy of the data in Pyodide's own program, if that has been loaded and has not yet run.
 * @param {WebAssembly.Memory} memory
 */
export function programData(memory) {
  return memory.buffer.slice(0, PROGRAM_DATA_BYTES);
}

/**
 * A snapshot repeats the data that is in Pyodide's own program. This cancels that out to zeros,
 * which saves over a megabyte of download. Done a second time, it brings the data back.
 *
 * @param {Uint8Array} snapshot A header, whose second word is its size, and then the memory.
 * @param {ArrayBuffer} fresh The `programData`.
 */
export function toggleProgramData(snapshot, fresh) {
  const words = new Int32Array(snapshot.buffer, snapshot.byteOffset, snapshot.length / 4);
  const memory = words.subarray(words[1] / 4);
  const program = new Int32Array(fresh);
  for (let at = 0; at < program.length; at++) memory[at] ^= program[at];
}

/**
 * The start and end of each stretch of a snapshot that is not blank. Half of it is.
 * @param {Uint8Array} snapshot
 */
export function spansInUse(snapshot) {
  /** @type {number[][]} */
  const spans = [];
  for (let start = 0; start < snapshot.length; start += PAGE_BYTES) {
    const page = snapshot.subarray(start, start + PAGE_BYTES);
    if (!page.some(Boolean)) continue;
    if (spans.at(-1)?.[1] !== start) spans.push([start, start]);
    spans[spans.length - 1][1] += page.length;
  }
  return spans;
}

/**
 * A stream that puts the bytes of those spans, one after another, back in their places.
 * @param {Uint8Array} snapshot
 * @param {number[][]} spans
 * @returns {WritableStream<Uint8Array>}
 */
export function fillerOf(snapshot, spans) {
  const holes = spans.map(([start, end]) => snapshot.subarray(start, end));
  return new WritableStream({
    write(bytes) {
      while (bytes.length) {
        const part = bytes.subarray(0, holes[0].length);
        holes[0].set(part);
        holes[0] = holes[0].subarray(part.length);
        if (!holes[0].length) holes.shift();
        bytes = bytes.subarray(part.length);
      }
    },
    close() {
      if (holes.length) throw new RangeError("The snapshot is too short.");
    },
  });
}
