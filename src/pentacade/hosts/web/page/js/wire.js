// The page's half of what crosses to and from Python. wire.py is the other half.

/**
 * A record of `pentacade.shell.host`: its class's name as `type`, then its fields.
 * @typedef {{type: string, [field: string]: any}} Message
 *
 * @typedef {(event: Message) => void} Report
 *
 * Text, font, size, colour, outline, outline colour, foreign.
 * @typedef {[string, string, number, number, number, number, boolean]} Line
 *
 * What a frame holds beside its commands. What is empty or unchanged is left out.
 * @typedef {object} News
 * @property {Message[]} [requests]
 * @property {Message[]} [sounds]
 * @property {[number, Line][]} [lines] Each with its place in the frame's list.
 * @property {[number, string, Line[]][]} [layers] Each one's number, commands in base64, and lines.
 * @property {number[]} [dead_layers]
 * @property {number} [oversample] How many times the display's size the canvas is from now on.
 *
 * @typedef {{commands: Float64Array, particles: Float64Array}} Picture
 */

export const COMMAND_NUMBERS = 9;
export const PARTICLE_NUMBERS = 15;

/** The app cannot go on, and has said why in a sentence for the player. */
export class Refusal extends Error {}

const decoder = new TextDecoder();

/**
 * Calls a Page's `frame`, and lends its bytes from Python's own memory until the next call.
 * Returning them as an object would cost a tenth of a frame's script.
 * @param {any} page
 * @returns {(elapsed_s: number, events: string, draw: boolean) => Uint8Array}
 */
export function framesOf(page) {
  const frame = page.frame.copy();
  let view = { data: new Uint8Array(), release() {} };
  return (elapsed_s, events, draw) => {
    const size = frame(elapsed_s, events, draw);
    if (typeof size === "string") throw new Refusal(size);
    // Either the outbox is a new one, or Python's memory has grown, which empties every view of it.
    if (size > view.data.length) {
      view.release();
      const { outbox } = page;
      view = outbox.getBuffer("u8");
      outbox.destroy();
    }
    return view.data.subarray(0, size);
  };
}

/** One buffer serves every frame: a new one each time costs more than all the copying. */
let store = new ArrayBuffer(0);

/**
 * @param {Uint8Array} packet
 * @returns {Picture & {news: News}} The picture lasts until the next call.
 */
export function readFrame(packet) {
  if (packet.length > store.byteLength) store = new ArrayBuffer(2 * packet.length);
  const bytes = new Uint8Array(store, 0, packet.length);
  bytes.set(packet);

  const counts = new Uint32Array(store, 0, 2);
  const commands = new Float64Array(store, counts.byteLength, counts[0] * COMMAND_NUMBERS);
  const afterCommands = commands.byteOffset + commands.byteLength;
  const particles = new Float64Array(store, afterCommands, counts[1] * PARTICLE_NUMBERS);
  const rest = bytes.subarray(afterCommands + particles.byteLength);
  return { commands, particles, news: rest.length ? JSON.parse(decoder.decode(rest)) : {} };
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const max_arguments = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += max_arguments) {
    text += String.fromCharCode(...bytes.subarray(at, at + max_arguments));
  }
  return btoa(text);
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * Why something failed, as words that fit inside a sentence.
 * @param {unknown} error
 */
export function reasonFor(error) {
  const words = error instanceof Error ? error.message || error.name : String(error);
  return words.replace(/\.$/, "");
}
