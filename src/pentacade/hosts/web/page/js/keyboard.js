// Reports physical keys, and keeps the browser from acting on those that games use.

import { isAllowed } from "./site.js";

/** @import { Report } from "./wire.js" */

/** Reload and the developer's tools stay the browser's. */
const BROWSER_KEYS = new Set(["F5", "F12"]);
/** The code of any key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;
/** With Control or Alt these still belong to the game, where either may be bound as a control. */
const SCROLLING_KEY = /^(Arrow|Space$)/;

/** With Control or Command these undo, redo and duplicate, and do not bookmark or show history. */
const EDITING_LETTER = /^[zyd]$/i;
const MODIFIER = /^(Meta|Shift|Alt|Control)/;

/**
 * @param {Report} report
 * @param {() => boolean} isTyping
 * @param {AbortSignal} signal
 */
export function watchKeyboard(report, isTyping, signal) {
  /** @type {Set<string>} */
  const held = new Set();

  /** @param {string} code */
  function release(code) {
    if (held.delete(code)) report({ type: "Released", code });
  }

  function releaseAll() {
    for (const code of [...held]) release(code);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const code = codeOf(event);
    if (!code || BROWSER_KEYS.has(code) || (code === "F11" && !mayEnterFullscreen())) return;
    if (isTyping()) {
      // Safari has ended the composition by the time it tells of the Enter that confirmed it.
      if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) return;
      if (code === "Tab" || code.startsWith("Arrow")) event.preventDefault();
    } else if (event.metaKey || (event.ctrlKey && !SCROLLING_KEY.test(code))) {
      if (EDITING_LETTER.test(event.key)) event.preventDefault();
    } else if (!event.altKey || SCROLLING_KEY.test(code)) {
      event.preventDefault();
    }
    if (event.repeat) return;
    release(code);
    held.add(code);
    report({ type: "Pressed", code, label: labelOf(event) });
    // macOS never tells of keys that are let go while Command is down.
    if (event.metaKey && !MODIFIER.test(code)) release(code);
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    if (event.key === "Meta") releaseAll();
    else release(codeOf(event));
  }

  /** @param {boolean} focused */
  function onFocus(focused) {
    releaseAll();
    report({ type: "FocusChanged", focused });
    if (focused) reportLayout(report); // it may have been switched meanwhile
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", onKeyUp, { signal });
  addEventListener("blur", () => onFocus(false), { signal });
  addEventListener("focus", () => onFocus(true), { signal });
  reportLayout(report);
}

/**
 * Only Chromium tells what is printed on the keys, and in a frame only if that is allowed.
 * @param {Report} report
 */
async function reportLayout(report) {
  const { keyboard } = /** @type {any} */ (navigator);
  const layout = isAllowed("keyboard-map") && (await keyboard?.getLayoutMap?.().catch(() => null));
  if (layout?.size) report({ type: "LayoutChanged", labels: Object.fromEntries(layout) });
}

/** The app serves F11, so that its switch knows. Leaving fullscreen is the browser's affair. */
function mayEnterFullscreen() {
  const isOn = document.fullscreenElement || matchMedia("(display-mode: fullscreen)").matches;
  return document.fullscreenEnabled && !isOn;
}

/** @param {KeyboardEvent} event */
function codeOf({ code, key }) {
  // A phone's keyboard has no physical keys, but its Enter must still confirm a name.
  return code && code !== "Unidentified" ? code : key === "Enter" ? key : "";
}

/** @param {KeyboardEvent} event */
function labelOf({ key, shiftKey, altKey, ctrlKey }) {
  return key.trim().length === 1 && !(shiftKey || altKey || ctrlKey) ? key : "";
}
