// Reports physical keys, and keeps the browser from acting on those that games use.

/** @import { Report } from "./wire.js" */

/** Reload, fullscreen and the developer's tools stay the browser's. */
const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);
/** With Control or Alt these still belong to the game, where either may be bound as a control. */
const SCROLLING_KEY = /^(Arrow|Space$)/;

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
    if (!code || event.metaKey || BROWSER_KEYS.has(code)) return;
    if (isTyping()) {
      if (event.isComposing) return;
      if (code === "Tab" || code.startsWith("Arrow")) event.preventDefault();
    } else if (!(event.ctrlKey || event.altKey) || SCROLLING_KEY.test(code)) {
      event.preventDefault();
    }
    if (event.repeat) return;
    release(code);
    held.add(code);
    report({ type: "Pressed", code, label: labelOf(event) });
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    // macOS never tells of keys that were let go while Command was down.
    if (event.key === "Meta") releaseAll();
    else release(codeOf(event));
  }

  /** @param {boolean} focused */
  function onFocus(focused) {
    releaseAll();
    report({ type: "FocusChanged", focused });
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", onKeyUp, { signal });
  addEventListener("blur", () => onFocus(false), { signal });
  addEventListener("focus", () => onFocus(true), { signal });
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
