// The stored run that this tab is playing, so that a reload returns to it.

const KEY = "pentacade-run";

/** @param {string} run The name of its file, or an empty string. */
export function keepPlace(run) {
  try {
    sessionStorage.setItem(KEY, run);
  } catch {
    // Storage is blocked, so there will be no run to return to either.
  }
}

/** The run that was on the screen before a reload, and its game. A new address starts afresh. */
export function placeBeforeReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    const run = visit?.type === "navigate" ? "" : (sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
    return { run, game: run.split(".")[1] ?? null };
  } catch {
    return { run: "", game: null };
  }
}
