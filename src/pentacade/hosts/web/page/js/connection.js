// The connection, shared out. What the player waits for has it alone; the rest takes the gaps.

/** A player who has not begun to play is likely to ask for more within this time. */
const GAP_BEFORE_PLAY_MS = 1500;
/** A level may still ask for pictures as it opens. */
const GAP_IN_PLAY_MS = 250;
/** A player who stays this long in the menus gets the large files all the same. */
const IDLE_MS = 10_000;
/** Starting and decoding dozens of sounds at once would cost a phone several frames. */
const MAX_IN_A_GAP = 4;
const PRESSES = ["keydown", "pointerdown"];

/** Orders the page's downloads. */
export class Connection {
  #awaited = 0;
  /** Where a service worker answers, nothing has to come down the line. */
  #gap_ms = navigator.serviceWorker?.controller ? 0 : GAP_BEFORE_PLAY_MS;
  /** @type {number | undefined} */
  #opening;
  /**
   * The present gap, if there is one. It is aborted when something is waited for again.
   * @type {AbortController | null}
   */
  #gap = null;
  /** @type {((signal: AbortSignal) => void)[]} */
  #queue = [];
  /** @type {Set<Promise<unknown>>} */
  #unfinished = new Set();

  /** @type {number | undefined} */
  #idling;
  #beSpare = () => {};
  /**
   * Resolves when sounds and music may come: once play has begun, or after a long gap.
   * @type {Promise<void>}
   */
  spare = new Promise((resolve) => (this.#beSpare = resolve));
  #beInPlay = () => {};
  /** @type {Promise<void>} */
  #inPlay = new Promise((resolve) => (this.#beInPlay = resolve));

  constructor() {
    this.#inPlay.then(this.#beSpare);
    if (!this.#gap_ms) this.#beInPlay();
    this.#openSoon();
  }

  /**
   * Keeps the line free for something that the player waits for.
   * @template T
   * @param {Promise<T>} work
   */
  async hold(work) {
    this.#awaited++;
    clearTimeout(this.#opening);
    clearTimeout(this.#idling);
    this.#gap?.abort();
    this.#gap = null;
    try {
      return await work;
    } finally {
      this.#awaited--;
      this.#openSoon();
    }
  }

  /** From now on, shorter gaps are used, and for large files too. */
  beginPlay() {
    if (this.#gap_ms <= GAP_IN_PLAY_MS) return;
    this.#gap_ms = GAP_IN_PLAY_MS;
    this.hold(Promise.resolve()).then(this.#beInPlay);
  }

  /** Resolves when nothing can delay play: it has begun, or the player has stopped pressing. */
  async free() {
    const watching = new AbortController();
    const leftAlone = new Promise((resolve) => {
      let timer = 0;
      const wait = () => (clearTimeout(timer), (timer = setTimeout(resolve, IDLE_MS)));
      for (const press of PRESSES) addEventListener(press, wait, { signal: watching.signal });
      wait();
    });
    await Promise.all([this.spare, Promise.race([this.#inPlay, leftAlone])]);
    watching.abort();
  }

  /**
   * Downloads something in a gap. If the gap closes first, it starts again in the next.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} download
   * @returns {Promise<T>}
   */
  async inGap(download) {
    for (;;) {
      const signal = this.#gap?.signal ?? (await this.#nextGap());
      if (this.#unfinished.size >= MAX_IN_A_GAP) {
        await Promise.race(this.#unfinished).catch(() => {});
        continue;
      }
      const work = download(signal);
      this.#unfinished.add(work);
      try {
        return await work;
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        this.#unfinished.delete(work);
      }
    }
  }

  /** Resolves in a gap in which nothing is being downloaded. */
  async idle() {
    do {
      if (!this.#gap) await this.#nextGap();
      await Promise.allSettled(this.#unfinished);
    } while (!this.#gap || this.#unfinished.size);
  }

  /** @returns {Promise<AbortSignal>} */
  #nextGap() {
    return new Promise((resolve) => this.#queue.push(resolve));
  }

  #openSoon() {
    if (this.#awaited || this.#gap) return;
    clearTimeout(this.#opening);
    this.#opening = setTimeout(() => {
      const { signal } = (this.#gap = new AbortController());
      for (const resolve of this.#queue.splice(0)) resolve(signal);
      this.#idling = setTimeout(this.#beSpare, IDLE_MS - this.#gap_ms);
    }, this.#gap_ms);
  }
}
