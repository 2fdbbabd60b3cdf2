// Follows a maker's folder while `pentacade web serve` runs. Python notices the new files itself.

/** @import { Downloads } from "./downloads.js" */
/** @import { Python } from "./python.js" */
/** @import { Download, Site } from "./site.js" */

const POLL_MS = 400;
const RETRY_MS = 3000;

/**
 * Resolves once Python has the folder as it stands, and goes on to fetch each later save.
 * @param {Site} site
 * @param {Python} python
 * @param {Downloads} downloads
 */
export async function watchFolder(site, python, downloads) {
  let unpacked = site.games[site.offer.game ?? ""].archive.url;
  async function look() {
    try {
      /** @type {{archive: Download, media: Site["media"]}} */
      const { archive, media } = await (await fetch("folder.json", { cache: "no-store" })).json();
      if (archive.url !== unpacked) {
        const files = await downloads.inflated(archive);
        Object.assign(site.media, media);
        python.unpack(files);
        unpacked = archive.url;
      }
      setTimeout(look, POLL_MS);
    } catch {
      setTimeout(look, RETRY_MS); // the server has stopped, or the Wi-Fi has dropped
    }
  }
  await look();
}
