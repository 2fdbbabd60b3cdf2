// The browser's Back and Forward, and the address, title and language that follow the app.
//
// Below the app's top screen, spare entries stand in the history, and each Back uses one up.
// They are added ahead, at a tap or a key: Chromium's Back skips all of a page's entries if the
// page adds one after a Back with no gesture in between.

import { followLanguage } from "./words.js";
import { addressWithoutLink } from "./links.js";

/** @import { Message, Report } from "./wire.js" */

/** A browser drops a step through its history that it cannot take, and says nothing. */
const MAX_TRAVEL_MS = 1000;
const SITE_TITLE = document.title;

/** Serves ShowLocation, and reports WentBack and WentForward. */
export class History {
  /** How many entries this one stands above the page's first. They outlast a reload. */
  #depth = Number(history.state?.depth ?? 0);
  /** @type {Message | undefined} */
  #location;
  #address = addressWithoutLink();
  #hasGesture = false;
  /** @type {number | undefined} */
  #travelling;
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
    addEventListener("popstate", ({ state }) => this.#onArrival(state));
    for (const gesture of ["keyup", "pointerup"]) {
      addEventListener(gesture, () => {
        if (this.#hasGesture || navigator.userActivation?.isActive === false) return;
        this.#hasGesture = true;
        this.#settle();
      });
    }
  }

  /** @param {Message} now */
  show(now) {
    const query = this.#address.searchParams;
    if (this.#location?.game && this.#location.game !== now.game) {
      for (const key of ["mode", "seed"]) query.delete(key);
      this.#address.hash = "";
    }
    if (!now.in_play) for (const key of ["start", "level"]) query.delete(key);
    if (now.game) query.set("game", now.game);
    else query.delete("game");
    followLanguage(now.language);
    this.#location = now;
    this.#settle();
  }

  /** @param {{depth: number, game: string} | null} state */
  #onArrival(state) {
    const before = this.#depth;
    const wasOurs = this.#travelling !== undefined;
    clearTimeout(this.#travelling);
    this.#travelling = undefined;
    this.#depth = state?.depth ?? before + 1;
    if (!state) {
      this.#address = addressWithoutLink(); // a link to another # part, which adds an entry
    } else if (!wasOurs) {
      this.#hasGesture = false;
      if (this.#depth < before) {
        this.#report({ type: "WentBack" });
        return; // the app answers with where that has led
      }
      if (state.game && !this.#location?.depth) {
        this.#report({ type: "WentForward", game: state.game });
        return;
      }
    }
    this.#settle();
  }

  #settle() {
    if (!this.#location || this.#travelling !== undefined) return;
    const { depth, game, title } = this.#location;
    if (!depth && this.#depth) {
      this.#travelling = setTimeout(() => this.#onArrival({ depth: 0, game }), MAX_TRAVEL_MS);
      history.go(-this.#depth);
      return;
    }
    try {
      // The launcher's entry keeps its address, as the page that one came from.
      if (this.#depth || !depth) this.#replace(game);
      else if (!history.state) history.replaceState({ depth: 0, game: "" }, "", addressWithoutLink());
      while (this.#depth < (this.#hasGesture ? depth : Math.min(depth, 1))) {
        history.pushState({ depth: this.#depth + 1, game }, "", this.#address);
        this.#depth++;
      }
    } catch (error) {
      console.warn("The address cannot follow the game.", error); // a sandboxed frame
    }
    document.title = title ? `${title} · ${SITE_TITLE}` : SITE_TITLE;
  }

  /** @param {string} game */
  #replace(game) {
    const { depth, game: stored } = history.state ?? {};
    if (depth === this.#depth && stored === game && location.href === this.#address.href) return;
    history.replaceState({ depth: this.#depth, game }, "", this.#address);
  }
}
