// Each game's code and levels, which reach Python only when they are wanted.

/** @import { Downloads } from "./downloads.js" */
/** @import { Python } from "./python.js" */
/** @import { Site } from "./site.js" */

/** Fetches games' archives, and unpacks each into Python once. */
export class Games {
  /** @type {Map<string, Promise<void>>} */
  #installs = new Map();
  /** @type {(python: Python) => void} */
  giveTo = () => {};
  /** @type {Promise<Python>} */
  #python = new Promise((resolve) => (this.giveTo = resolve));
  #games;
  #downloads;

  /**
   * @param {Site["games"]} games
   * @param {Downloads} downloads
   */
  constructor(games, downloads) {
    this.#games = games;
    this.#downloads = downloads;
  }

  /**
   * Resolves once a game can be imported. It may be called before Python has started.
   * @param {string} id
   */
  async install(id) {
    if (!Object.hasOwn(this.#games, id)) return;
    if (!this.#installs.has(id)) this.#installs.set(id, this.#fetchAndUnpack(id));
    await this.#installs.get(id);
  }

  async installAll() {
    await Promise.all(Object.keys(this.#games).map((id) => this.install(id)));
  }

  /** @param {string} id */
  async #fetchAndUnpack(id) {
    try {
      const archive = await this.#downloads.inflated(this.#games[id].archive);
      (await this.#python).unpack(archive);
    } catch (error) {
      this.#installs.delete(id); // so that choosing the game again tries again
      throw error;
    }
  }
}
