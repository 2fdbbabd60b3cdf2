// Files to and from the player: downloads, the file picker and drops.

import { reasonFor, fromBase64, toBase64 } from "./wire.js";

/** @import { Taps } from "./taps.js" */
/** @import { Report } from "./wire.js" */

/** As in pentacade/shell/host/events.py. */
const MAX_OFFERED_BYTES = 48 << 20;
/** Safari may ask the player first, and reads the file only then. */
const KEEP_DOWNLOAD_MS = 5 * 60_000;

/** Serves Export and PickFile, and reports dropped files. */
export class Files {
  #picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  #taps;
  #report;

  /**
   * @param {Taps} taps
   * @param {Report} report
   */
  constructor(taps, report) {
    this.#taps = taps;
    this.#report = report;
    document.body.append(this.#picker);
    this.#picker.addEventListener("change", async () => {
      await this.#offer(this.#picker.files);
      this.#picker.value = ""; // so that the same file can be picked again
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#offer(event.dataTransfer?.files);
    });
  }

  /**
   * @param {string} name
   * @param {string} data In base64.
   */
  export(name, data) {
    try {
      const blob = new Blob([fromBase64(data)], { type: "application/octet-stream" });
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
      this.#report({ type: "Exported", place: `Downloads/${name}` });
    } catch (error) {
      this.#report({ type: "Exported", place: "", error: reasonFor(error) });
    }
  }

  pick() {
    if (this.#taps.active) this.#picker.click();
    else this.#taps.onNext("pick", () => this.#picker.click());
  }

  /** @param {FileList | null | undefined} files */
  async #offer(files) {
    const offers = [...(files ?? [])].map(async (file) => {
      // A folder, or a file that has gone, is offered as empty, so that the app says something.
      const bytes = await file
        .slice(0, MAX_OFFERED_BYTES + 1)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      return { type: "FileOffered", name: file.name, data: toBase64(new Uint8Array(bytes)) };
    });
    // All in one frame, so that a map and its pictures are one level.
    for (const offer of await Promise.all(offers)) this.#report(offer);
  }
}
