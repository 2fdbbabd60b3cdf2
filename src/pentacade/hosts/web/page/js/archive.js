// Unpacks the package's code and data into Python's file system. build/archive.py packs it.

/** Where Python finds the package, both when the snapshot is made and in the page. */
const ROOT = "/app";
export const ENVIRONMENT = { PYTHONPATH: ROOT, PYTHONDONTWRITEBYTECODE: "1" };

/**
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
