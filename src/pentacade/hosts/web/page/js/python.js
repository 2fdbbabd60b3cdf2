// Starts Pyodide with the package in it: from the memory snapshot if that works, or else cold.

import { ENVIRONMENT, unpack } from "./archive.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Site } from "./site.js" */

const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";

/**
 * @typedef {object} Python
 * @property {any} pyodide
 * @property {() => Promise<void>} complete Fetches what the start could do without.
 */

/**
 * @param {Site} site
 * @param {Downloads} downloads
 * @returns {Promise<Python>}
 */
export async function startPython(site, downloads) {
  /** @param {string} name */
  const runtime = (name) => ({ url: site.runtime + name, bytes: site.runtime_bytes[name] });
  const fetchLibrary = () => downloads.read(runtime(LIBRARY), bytesOf);

  const earlyLibrary = site.snapshot ? null : fetchLibrary();
  const [wasm, snapshot, { loadPyodide }, lock, archive] = await Promise.all([
    downloads.read(runtime(WASM), compile),
    site.snapshot && downloads.inflated(site.snapshot).catch(warnOfColdStart),
    downloads.module(runtime("pyodide.mjs")),
    downloads.read(runtime("pyodide-lock.json"), (body) => new Response(body).json()),
    downloads.inflated(site.archive),
    downloads.module(runtime("pyodide.asm.js")),
    earlyLibrary,
  ]);

  /**
   * @param {BodyInit} library
   * @param {object} options
   */
  async function load(library, options) {
    const indexURL = new URL(site.runtime, document.baseURI).href;
    const fsInit = (/** @type {unknown} */ FS) => unpack(FS, archive);
    const common = { indexURL, lockFileContents: lock, env: { ...ENVIRONMENT }, fsInit };
    return withFilesInHand(indexURL, wasm, library, () => loadPyodide({ ...common, ...options }));
  }

  const restored = snapshot && (await load("", { _loadSnapshot: snapshot }).catch(warnOfColdStart));
  if (restored) {
    // The snapshot holds every module that we import, so the library is only for a late import.
    const complete = async () => restored.FS.writeFile(libraryPath(restored), await fetchLibrary());
    return { pyodide: restored, complete };
  }
  return { pyodide: await load(await (earlyLibrary ?? fetchLibrary()), {}), async complete() {} };
}

/** @param {ReadableStream} body */
async function bytesOf(body) {
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** @param {ReadableStream} body */
function compile(body) {
  // Our own header, since some servers do not know the type and browsers insist on it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

/** @param {unknown} error */
function warnOfColdStart(error) {
  console.warn("The snapshot is unusable, so Python starts cold.", error);
  return null;
}

/** @param {any} pyodide */
function libraryPath(pyodide) {
  /** @type {string[]} */
  const names = pyodide.FS.readdir("/lib");
  return `/lib/${names.find((name) => name.endsWith(".zip"))}`;
}

/**
 * Left alone, Pyodide fetches its two big files without telling of progress, and never returns
 * if one fails. It has no option to be given them, so it is answered where it asks the browser.
 *
 * @param {string} indexURL
 * @param {WebAssembly.Module} module
 * @param {BodyInit} library
 * @param {() => Promise<any>} start
 */
async function withFilesInHand(indexURL, module, library, start) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const inHand = { [indexURL + WASM]: "", [indexURL + LIBRARY]: library };
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, options) =>
        String(url) in inHand ? new Response(inHand[String(url)]) : fetch(url, options);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      start().then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
