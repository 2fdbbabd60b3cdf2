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
 */

export const COMMAND_NUMBERS = 9;

/** The app cannot go on, and has said why in a sentence for the player. */
export class Refusal extends Error {}

/** @param {any} answer What a call into entry.py returned. */
export function unlessRefused(answer) {
  if (typeof answer === "string") throw new Refusal(answer);
  return answer;
}

const decoder = new TextDecoder();

/** One buffer serves every frame: a new one each time costs more than all the copying. */
let store = new ArrayBuffer(0);

/**
 * @param {any} packet Python's bytes, which this frees.
 * @returns {{commands: Float64Array, news: News}} The commands last until the next call.
 */
export function readFrame(packet) {
  const view = packet.getBuffer("u8");
  const size = view.data.length;
  if (size > store.byteLength) store = new ArrayBuffer(2 * size);
  new Uint8Array(store).set(view.data);
  view.release();
  packet.destroy();

  const count = new Float64Array(store, 0, 1)[0];
  const commands = new Float64Array(store, 8, count * COMMAND_NUMBERS);
  const rest = new Uint8Array(store, 0, size).subarray(8 + commands.byteLength);
  return { commands, news: rest.length ? JSON.parse(decoder.decode(rest)) : {} };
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
