// The page itself: what the builder wrote into it, its elements, and what it may do.

/**
 * @typedef {{url: string, bytes: number, language?: string}} Download
 *
 * @typedef {object} Site
 * @property {string} build Differs whenever any file does.
 * @property {string} runtime The folder that holds Pyodide.
 * @property {Record<string, number>} runtime_bytes The size of each file there.
 * @property {Download & {size: number, spans: number[][]} | null} snapshot Python's memory, with
 *   the launcher imported: its whole size, and the spans of it that the file holds.
 * @property {Download} code The modules that the snapshot holds, as an archive for a cold start.
 * @property {Download} data The shell's other modules, and all manifests.
 * @property {Record<string, {archive: Download, media: Record<string, string>}>} games By id: its
 *   modules and levels, and the kind of each picture and font that its title waits for.
 * @property {Record<string, Download>} languages By code: its texts and its fonts' measures.
 * @property {Record<string, Download>} media Pictures, fonts and sounds, by path in the package.
 * @property {Record<string, string>} first_media The kind of each that the first screen needs.
 * @property {{game: string | null, pack: string | null, folder?: string, is_watched?: boolean}} offer
 *   The last two are for a maker's game.
 * @property {Download} files The list of every file that the offline copy holds.
 * @property {string} share_url The site that links open, or empty for this page.
 * @property {boolean} installable
 */

/** @returns {Site} */
export function readSite() {
  return JSON.parse(element("site").textContent ?? "");
}

/**
 * Whether the site around an iframe lets it use a feature. Chromium logs an error for trying.
 * @param {string} feature
 * @returns {boolean}
 */
export function isAllowed(feature) {
  return /** @type {any} */ (document).featurePolicy?.allowsFeature(feature) ?? true;
}

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}
