// Starts the page: downloads, Python, stored files, and then the app.

import { lift, offerPosters, painted, showProgress, showTrouble } from "./cover.js";
import { DownloadError, Downloads } from "./downloads.js";
import { Games } from "./games.js";
import { Host } from "./host.js";
import { FIRST_FRAGMENT, ownAddress } from "./links.js";
import { placeBeforeReload } from "./place.js";
import { OfflineCopy, warn } from "./offline.js";
import { startPython } from "./python.js";
import { readSite } from "./site.js";
import { Storage } from "./storage.js";
import { watchFolder } from "./watching.js";
import { framesOf, Refusal } from "./wire.js";
import { pageLanguage, say } from "./words.js";

/** @import { Connection } from "./connection.js" */
/** @import { Python } from "./python.js" */

const site = readSite();
const offline = new OfflineCopy(site);
/** @type {() => unknown} */
let status = () => ({ screen: "loading", summary: null });
Object.assign(window, { pentacade: { status: () => status() } });

/** For the browser's console and for tests: `(await import(main.src)).started`. */
export const started = start().catch(explain);

async function start() {
  const downloads = new Downloads(site.media, (fraction) => showProgress("download", fraction));
  if (site.installable) downloads.onArrival = (url, response) => offline.keep(url, response);
  const games = new Games(site.games, downloads, site.languages);
  const host = new Host(downloads, new Storage(), games);

  const { run, game: left } = placeBeforeReload();
  const asked = site.offer.game ?? left ?? new URLSearchParams(location.search).get("game");
  let chosen = asked;
  const shown = painted();
  /** @param {string} id */
  const fetchCode = (id) => games.install(id).catch(() => {}); // reported when the app asks
  /** @param {string | null} id */
  const fetchPictures = (id) => host.output.prepare(site.games[id ?? ""]?.media ?? {});
  offerPosters(asked, async (id) => {
    chosen = id;
    await shown;
    fetchCode(id);
    fetchPictures(id);
  });
  await shown; // the launcher's picture has the line to itself

  // Other cores decode the launcher's pictures while Python starts on this one.
  if (!asked) host.output.prepare(site.first_media);
  fetchCode(`locale/${pageLanguage()}`);
  if (asked) fetchCode(asked);
  const starting = downloads.connection.hold(startPython(site, downloads));
  // With a game's, there are enough to keep the line busy for as long as Python takes to start.
  downloads.nextTurn.then(() => {
    host.output.prepare(site.first_media);
    fetchPictures(asked);
  });
  const [python, environment] = await Promise.all([starting, host.environment()]);
  games.giveTo(python);
  // The launch is checked at once, so its game must be there. What follows # may be for any game.
  if (!site.snapshot || location.hash) await games.installAll();
  let installed = null;
  while (chosen && chosen !== installed) {
    installed = chosen; // the player may tap another meanwhile
    await games.install(installed);
  }
  if (site.offer.is_watched) await watchFolder(site, python, downloads);
  showProgress("start", 1);

  const opening = { ...environment, ...site.offer, chosen, run, query: location.search };
  const links = { fragment: FIRST_FRAGMENT, share_url: site.share_url || ownAddress() };
  const page = python.pyodide
    .pyimport("pentacade.hosts.web.entry")
    .open_page(JSON.stringify({ ...opening, ...links }));
  if (typeof page === "string") {
    const words = say(site.offer.game ? "Open the game" : "Open the launcher");
    showTrouble({ sentence: page, way: { words, href: location.pathname } });
    return;
  }
  status = () => JSON.parse(page.status());
  host.run(framesOf(page), {
    onFailure: explain,
    isReady(loadedFraction) {
      showProgress("assets", loadedFraction);
      if (!page.is_ready()) return false;
      lift();
      keepOffline(host, downloads, fetchLibrary(python, downloads.connection));
      return true;
    },
  });
  return { pyodide: python.pyodide, page, games };
}

/**
 * Fetches the rest of Python's library, once the sounds are in.
 * @param {Python} python
 * @param {Connection} connection
 */
async function fetchLibrary(python, connection) {
  await connection.free();
  await connection.idle();
  await python.complete().catch((error) => console.warn("Python's library is missing.", error));
}

/**
 * Makes the site work offline: at once what has arrived, and then all of it.
 * @param {Host} host
 * @param {Downloads} downloads
 * @param {Promise<void>} rest The other downloads, which go first.
 */
async function keepOffline(host, downloads, rest) {
  await Promise.all([downloads.connection.idle().then(() => offline.begin()), rest]);
  const complete = () =>
    offline
      .complete(downloads, (fraction, is_news) =>
        host.report({ type: "KeptOffline", fraction, is_news }),
      )
      .catch((error) => {
        warn(error);
        addEventListener("online", complete, { once: true });
      });
  await complete();
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal) {
    showTrouble({ sentence: error.message });
    return;
  }
  console.error(error);
  const details = String(error);
  if (error instanceof DownloadError) {
    const sentence = "Loading stopped because {cause}; check your connection and try again.";
    showTrouble({ sentence: say(sentence, { cause: error.message }) });
  } else if (error instanceof WebAssembly.CompileError) {
    const sentence = "This browser cannot run the games; update it, or try another one.";
    showTrouble({ sentence: say(sentence), details });
  } else {
    const sentence =
      "The game stopped on an error of its own; your saved progress is safe, so try again.";
    showTrouble({ sentence: say(sentence), details });
  }
}
