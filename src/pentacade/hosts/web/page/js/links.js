// Links: the address that they begin with, the share sheet, pasting, and one opened in this tab.

import { copyText } from "./clipboard.js";
import { isAllowed } from "./site.js";

/** @import { Message, Report } from "./wire.js" */

/** As in pentacade/shell/links/code.py. */
const MAX_READ_CHARACTERS = 100_000;

/** This page's address. Inside another site's frame it is hidden, or no use to a friend. */
export function ownAddress() {
  return window.top === window ? location.origin + location.pathname : "";
}

/** The page's address. A link is taken out, so that a reload or Back does not open it again. */
export function addressWithoutLink() {
  const address = new URL(location.href);
  if (address.hash.startsWith("#pc")) address.hash = "";
  return address;
}

/** What follows # in the address that the page was opened at. */
export const FIRST_FRAGMENT = location.hash.slice(0, MAX_READ_CHARACTERS);

export function hasShareSheet() {
  const isAPhone = matchMedia("(pointer: coarse)").matches;
  const mayShare = window.top === window || isAllowed("web-share");
  return isAPhone && "share" in navigator && mayShare;
}

/**
 * Opens the share sheet. If the browser refuses, the text is copied.
 * @param {string} text
 * @param {Report} report
 */
export async function shareText(text, report) {
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) report(await copyText(text));
  }
}

/** @returns {Promise<Message>} ClipboardRead, with no text if the browser or the player refuses. */
export async function readClipboard() {
  const reading = isAllowed("clipboard-read") ? navigator.clipboard?.readText?.() : undefined;
  const text = (await reading?.catch(() => "")) ?? "";
  return { type: "ClipboardRead", text: text.slice(0, MAX_READ_CHARACTERS) };
}

/**
 * @param {Report} report
 * @param {() => boolean} isTyping
 * @param {AbortSignal} signal
 */
export function watchLinks(report, isTyping, signal) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text").slice(0, MAX_READ_CHARACTERS);
    if (text && !isTyping()) report({ type: "Pasted", text });
  }

  /** @param {HashChangeEvent} event */
  function onHashChange(event) {
    const text = new URL(event.newURL).hash.slice(0, MAX_READ_CHARACTERS);
    if (text) report({ type: "LinkOpened", text });
  }

  addEventListener("paste", onPaste, { signal });
  addEventListener("hashchange", onHashChange, { signal });
}
