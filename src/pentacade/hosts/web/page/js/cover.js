// The page that covers the canvas while the games load, and when something has gone wrong.

import { element } from "./site.js";

/** Where each stage of loading starts and ends on the bar. */
const STAGES = {
  download: { from: 0, to: 0.85 },
  start: { from: 0.85, to: 0.9 },
  assets: { from: 0.9, to: 1 },
};

/** Drawing the page more often would take cores from the loading. */
const REDRAW_MS = 120;

let percent = 0;
/** @type {number | undefined} */
let redrawing;

/**
 * @param {keyof typeof STAGES} stage
 * @param {number} fraction How much of that stage is done.
 */
export function showProgress(stage, fraction) {
  const { from, to } = STAGES[stage];
  const reached = Math.floor(100 * (from + (to - from) * fraction));
  if (reached <= percent) return; // as when a chosen game adds to what is awaited
  percent = reached;
  redrawing ??= setTimeout(drawProgress, REDRAW_MS);
}

function drawProgress() {
  redrawing = undefined;
  element("bar").setAttribute("aria-valuenow", String(percent));
  element("cover").style.setProperty("--done", `${percent}%`);
  element("stage").textContent = `${percent}%`;
}

/** Resolves when the page's own pictures are in, or have failed. */
export function painted() {
  const pictures = [...element("cover").querySelectorAll("img")];
  // Not `decode()`, which a tab in the background puts off.
  const arrivals = pictures.map(
    (picture) => picture.complete || new Promise((end) => (picture.onload = picture.onerror = end)),
  );
  return Promise.all(arrivals);
}

/**
 * Lets the player choose a poster before the real launcher is there.
 * @param {string | null} asked The game that the address names, which no tap overrules.
 * @param {(id: string) => void} onChosen
 */
export function offerPosters(asked, onChosen) {
  const posters = [...element("cover").querySelectorAll("button")];
  /** @param {string | null | undefined} id */
  const light = (id) => {
    for (const poster of posters) poster.classList.toggle("chosen", poster.dataset.game === id);
  };
  light(asked);
  for (const poster of asked ? [] : posters) {
    poster.addEventListener("click", () => {
      light(poster.dataset.game);
      onChosen(poster.dataset.game ?? "");
    });
  }
}

export function lift() {
  percent = 100;
  document.body.dataset.state = "playing";
}

/**
 * @param {object} trouble
 * @param {string} trouble.sentence The cause and the fix.
 * @param {string} [trouble.details] For a bug report.
 * @param {{words: string, href: string}} [trouble.way] Where to go, if not to try again.
 */
export function showTrouble({ sentence, details = "", way }) {
  if (document.body.dataset.state === "trouble") return;
  element("sentence").textContent = sentence;
  element("details-text").textContent = details;
  element("details").hidden = !details;
  if (way) {
    element("way").textContent = way.words;
    element("way").setAttribute("href", way.href);
  }
  document.body.dataset.state = "trouble";
  element("way").focus();
}
