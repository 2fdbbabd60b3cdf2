// What the builder wrote into the page about this site.

/**
 * @typedef {{url: string, bytes: number}} Download
 *
 * @typedef {object} Site
 * @property {string} runtime The folder that holds Pyodide.
 * @property {Record<string, number>} runtime_bytes The size of each file there.
 * @property {Download | null} snapshot Python's memory, with everything imported.
 * @property {Download} archive The package's code and data.
 * @property {Record<string, Download>} media Pictures, fonts and sounds, by path in the package.
 * @property {string[]} first_media Those that the first screen needs.
 * @property {{game: string | null, pack: string | null}} offer
 * @property {boolean} installable
 */

/** @returns {Site} */
export function readSite() {
  return JSON.parse(element("site").textContent ?? "");
}

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}
