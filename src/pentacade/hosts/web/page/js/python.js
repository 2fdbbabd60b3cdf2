// Starts Pyodide with the package in it: from the memory snapshot if that works, or else cold.

import { ENVIRONMENT, fillerOf, programData, toggleProgramData, unpack } from "./packing.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Site } from "./site.js" */

const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";

/**
 * @typedef {object} Python
 * @property {any} pyodide
 * @property {(archive: Uint8Array) => void} unpack Adds more modules and files.
 * @property {() => Promise<void>} complete Fetches the rest of Python's library.
 *
 * @typedef {{memory: Uint8Array, isWhole: Promise<boolean>}} Snapshot
 */

/**
 * @param {Site} site
 * @param {Downloads} downloads
 * @returns {Promise<Python>}
 */
export async function startPython(site, downloads) {
  /** @param {string} name */
  const runtime = (name) => ({ url: site.runtime + name, bytes: site.runtime_bytes[name] });
  const fetchSources = () =>
    Promise.all([downloads.read(runtime(LIBRARY), bytesOf), downloads.inflated(site.code)]);

  const earlySources = site.snapshot ? null : fetchSources();
  // A maker's game may import any of the library, at any time.
  const earlyLibrary =
    site.snapshot && site.offer.folder ? downloads.read(runtime(LIBRARY), bytesOf) : null;
  const program = downloads.readInTurn(runtime(WASM), compile);
  const snapshot = site.snapshot && fetchSnapshot(site.snapshot, downloads);
  const [wasm, lock, data] = await Promise.all([
    program,
    downloads.read(runtime("pyodide-lock.json"), (body) => new Response(body).json()),
    downloads.inflated(site.data),
    downloads.script(runtime("pyodide.js")),
    downloads.script(runtime("pyodide.asm.js")),
    earlySources,
    earlyLibrary,
  ]);

  /**
   * @param {BodyInit} library
   * @param {Uint8Array[]} archives
   * @param {Snapshot} [snapshot] The program is linked while it arrives.
   */
  async function load(library, archives, snapshot) {
    const indexURL = new URL(site.runtime, document.baseURI).href;
    let quickenCalls = () => {};
    let fresh = new ArrayBuffer(0);
    /** @param {any} imports */
    async function instantiate(imports) {
      const instance = await WebAssembly.instantiate(wasm, imports);
      fresh = programData(imports.env.memory);
      if (snapshot) quickenCalls = imports.env._PyEM_InitTrampoline_js;
      return { module: wasm, instance };
    }
    /** @param {unknown} FS */
    async function fsInit(FS) {
      for (const archive of archives) unpack(FS, archive);
      if (snapshot && (await snapshot.isWhole)) toggleProgramData(snapshot.memory, fresh);
    }
    const pyodide = await withFilesInHand(indexURL, instantiate, library, () =>
      /** @type {any} */ (window).loadPyodide({
        indexURL,
        lockFileContents: lock,
        env: { ...ENVIRONMENT },
        fsInit,
        _loadSnapshot: snapshot?.memory,
      }),
    );
    // A snapshot calls C by way of JavaScript, as an iPhone must. Other browsers have a short cut.
    quickenCalls();
    return pyodide;
  }

  const restored = snapshot && (await load("", [data], snapshot).catch(warnOfColdStart));
  if (restored) {
    noticeNewFiles(restored); // it remembers the folders and the library of the build
    // The snapshot holds all of the library that our modules import at their top.
    const complete = async () => {
      const library = await (earlyLibrary ?? downloads.readInGap(runtime(LIBRARY), bytesOf));
      restored.FS.writeFile(libraryPath(restored), library);
      noticeNewFiles(restored);
    };
    if (earlyLibrary) await complete();
    return { ...withUnpack(restored), complete };
  }
  const [library, code] = await (earlySources ?? fetchSources());
  return { ...withUnpack(await load(library, [code, data])), async complete() {} };
}

/**
 * @param {NonNullable<Site["snapshot"]>} file
 * @param {Downloads} downloads
 * @returns {Snapshot}
 */
function fetchSnapshot(file, downloads) {
  const memory = new Uint8Array(file.size);
  const filling = downloads.readInTurn(file, (body) =>
    body.pipeThrough(new DecompressionStream("deflate")).pipeTo(fillerOf(memory, file.spans)),
  );
  /** @param {unknown} error */
  function spoil(error) {
    console.warn(error);
    memory.fill(0); // Pyodide then refuses it
    return false;
  }
  return { memory, isWhole: filling.then(() => true, spoil) };
}

/** @param {any} pyodide */
function withUnpack(pyodide) {
  return {
    pyodide,
    /** @param {Uint8Array} archive */
    unpack(archive) {
      unpack(pyodide.FS, archive);
      noticeNewFiles(pyodide);
    },
  };
}

/** @param {any} pyodide */
function noticeNewFiles(pyodide) {
  pyodide.pyimport("pentacade.hosts.web.entry").notice_new_files();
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
 * @param {(imports: unknown) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} instantiate
 * @param {BodyInit} library
 * @param {() => Promise<any>} start
 */
async function withFilesInHand(indexURL, instantiate, library, start) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const inHand = { [indexURL + WASM]: "", [indexURL + LIBRARY]: library };
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, options) =>
        String(url) in inHand ? new Response(inHand[String(url)]) : fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = instantiate(imports);
        made.catch(reject);
        return made;
      };
      start().then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
