// Each game's code and levels, and each language's texts, which reach Python only when they are wanted.

/** @import { Downloads } from "./downloads.js" */
/** @import { Python } from "./python.js" */
/** @import { Download, Site } from "./site.js" */

/** Fetches games' archives, and unpacks each into Python once. */
export class Games {
  /** @type {Map<string, Promise<void>>} */
  #installs = new Map();
  /** @type {(python: Python) => void} */
  giveTo = () => {};
  /** @type {Promise<Python>} */
  #python = new Promise((resolve) => (this.giveTo = resolve));
  #games;
  #archives;
  #downloads;

  /**
   * @param {Site["games"]} games
   * @param {Downloads} downloads
   * @param {Site["languages"]} languages
   */
  constructor(games, downloads, languages = {}) {
    this.#games = games;
    this.#archives = new Map([
      ...Object.entries(games).map(([id, game]) => /** @type {const} */ ([id, game.archive])),
      ...Object.entries(languages).map(([code, file]) => /** @type {const} */ ([`locale/${code}`, file])),
    ]);
    this.#downloads = downloads;
  }

  /**
   * Resolves once a game can be imported. It may be called before Python has started.
   * @param {string} id A game's, or `locale/CODE`.
   */
  async install(id) {
    const file = this.#archives.get(id);
    if (!file) return;
    if (!this.#installs.has(id)) this.#installs.set(id, this.#fetchAndUnpack(id, file));
    await this.#installs.get(id);
  }

  async installAll() {
    await Promise.all(Object.keys(this.#games).map((id) => this.install(id)));
  }

  /**
   * @param {string} id
   * @param {Download} file
   */
  async #fetchAndUnpack(id, file) {
    try {
      const archive = await this.#downloads.inflated(file);
      (await this.#python).unpack(archive);
    } catch (error) {
      this.#installs.delete(id); // so that choosing the game again tries again
      throw error;
    }
  }
}
