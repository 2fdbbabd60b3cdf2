// Effects and looping music through Web Audio. Nothing ever waits for sound to be allowed.

import { fromBase64 } from "./wire.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Message } from "./wire.js" */

/** The rate of our files, so that decoding leaves their samples alone. */
const SAMPLE_RATE_HZ = 44_100;
const FADE_S = 0.4;
const VOLUME_GLIDE_S = 0.03;
const MAX_VOICES = 32;
/** A running context whose clock has not moved in this time is dead. */
const MAX_STALL_MS = 600;

/** @typedef {{buffer: AudioBuffer, loopStart: number, loopEnd: number}} Track */

/** The mixer: the loaded effects, and the looping music. */
export class Speaker {
  /** @type {Map<string, AudioBuffer>} */
  effects = new Map();
  /** @type {{context: AudioContext, music: GainNode} | null} */
  #device = null;
  /** @type {OfflineAudioContext | undefined} */
  #decoder;
  #silenced = false;
  #mayBeDead = false;
  #voices = 0;
  #musicVolume = 1;
  #musicPath = "";
  /** @type {Track | null} */
  #track = null;
  /** @type {{source: AudioBufferSourceNode, fader: GainNode} | null} */
  #playing = null;
  #downloads;

  /** @param {Downloads} downloads */
  constructor(downloads) {
    this.#downloads = downloads;
  }

  /**
   * @param {Blob} blob
   * @returns {Promise<AudioBuffer | null>} Null in a browser that cannot play it.
   */
  async decode(blob) {
    try {
      // Unlike a real context, this one works before the first tap.
      this.#decoder ??= new OfflineAudioContext(2, 1, SAMPLE_RATE_HZ);
      return await this.#decoder.decodeAudioData(await blob.arrayBuffer());
    } catch (error) {
      console.warn("A sound could not be decoded, and stays silent.", error);
      return null;
    }
  }

  /** Called on every tap and key: a phone takes sound away again after a call. */
  unlock() {
    if (!this.#device) this.#open();
    if (this.#device?.context.state !== "running" && !this.#silenced) this.#resume();
  }

  /** @param {boolean} silenced */
  silence(silenced) {
    this.#silenced = silenced;
    this.#mayBeDead ||= silenced;
    if (silenced) this.#device?.context.suspend().catch(() => {});
    else this.#resume();
  }

  /** @param {Message} sound */
  play(sound) {
    if (sound.type === "PlayEffect") {
      this.#playEffect(sound.path, sound.volume, sound.pan);
    } else if (sound.type === "PlayMusic") {
      this.#changeMusic(sound.path, sound.loop_start_s, sound.loop_end_s, sound.data);
    } else {
      this.#musicVolume = sound.volume;
      const now_s = this.#device?.context.currentTime ?? 0;
      this.#device?.music.gain.setTargetAtTime(sound.volume, now_s, VOLUME_GLIDE_S);
    }
  }

  /** Back from the background, an iPhone's context may say that it runs, and stand still. */
  async #resume() {
    const context = this.#device?.context;
    if (!context) return;
    this.#mayBeDead ||= context.state === "interrupted";
    await context.resume().catch(() => {});
    if (!this.#mayBeDead) return;
    const before_s = context.currentTime;
    await new Promise((resolve) => setTimeout(resolve, MAX_STALL_MS));
    if (context !== this.#device?.context || context.state !== "running") return;
    this.#mayBeDead = false;
    if (context.currentTime > before_s) return;
    context.close().catch(() => {});
    this.#device = this.#playing = null;
    this.#voices = 0;
    this.#open();
  }

  #open() {
    try {
      // Or else an iPhone's silent switch mutes the games, though not videos.
      const { audioSession } = /** @type {any} */ (navigator);
      if (audioSession) audioSession.type = "playback";
      const context = new AudioContext();
      const music = new GainNode(context, { gain: this.#musicVolume });
      music.connect(context.destination);
      this.#device = { context, music };
    } catch {
      return; // no audio here: carry on silently
    }
    this.#startTrack();
  }

  /**
   * @param {string} path
   * @param {number} gain
   * @param {number} pan
   */
  #playEffect(path, gain, pan) {
    const context = this.#device?.context;
    const buffer = this.effects.get(path);
    // A locked context would keep every effect, and play them all at once when it is unlocked.
    if (!buffer || context?.state !== "running" || this.#voices >= MAX_VOICES) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    // As stereo, a sound in the middle passes the panner at full volume.
    const volume = new GainNode(context, { gain, channelCount: 2, channelCountMode: "explicit" });
    const panner = new StereoPannerNode(context, { pan: Math.min(1, Math.max(-1, pan)) });
    source.connect(volume).connect(panner).connect(context.destination);
    source.onended = () => {
      this.#voices--;
      panner.disconnect();
    };
    this.#voices++;
    source.start();
  }

  /**
   * @param {string} path
   * @param {number} loopStart
   * @param {number} loopEnd
   * @param {string | null} data A user's own file, in base64.
   */
  async #changeMusic(path, loopStart, loopEnd, data) {
    if (path === this.#musicPath) return;
    this.#musicPath = path;
    this.#track = null;
    this.#fadeOut();
    if (!path) return;
    try {
      const blob = data ? new Blob([fromBase64(data)]) : await this.#downloads.media(path);
      const buffer = await this.decode(blob);
      if (!buffer || path !== this.#musicPath) return;
      this.#track = { buffer, loopStart, loopEnd };
      this.#startTrack();
    } catch (error) {
      console.warn("The music could not be fetched, so play goes on without it.", error);
    }
  }

  #startTrack() {
    if (!this.#device || !this.#track || this.#playing) return;
    const { context, music } = this.#device;
    const source = new AudioBufferSourceNode(context, { ...this.#track, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, FADE_S / 8);
    source.connect(fader).connect(music);
    source.onended = () => fader.disconnect();
    source.start(0, this.#track.loopStart);
    this.#playing = { source, fader };
  }

  #fadeOut() {
    if (!this.#device || !this.#playing) return;
    const now_s = this.#device.context.currentTime;
    this.#playing.fader.gain.setTargetAtTime(0, now_s, FADE_S / 4);
    this.#playing.source.stop(now_s + 2 * FADE_S);
    this.#playing = null;
  }
}
