// Copies text, also inside an iframe or on a page that is not secure.

import { isAllowed } from "./site.js";

/** @import { Message } from "./wire.js" */

/**
 * @param {string} text
 * @returns {Promise<Message>} Copied.
 */
export async function copyText(text) {
  const modern = isAllowed("clipboard-write") ? navigator.clipboard?.writeText(text) : undefined;
  // Where there is no modern way, nothing is awaited, so the old one still runs inside the tap.
  const copied =
    (modern &&
      (await modern.then(
        () => true,
        () => false,
      ))) ||
    copyByCommand(text);
  return { type: "Copied", error: copied ? "" : "the browser does not allow it here" };
}

/** @param {string} text */
function copyByCommand(text) {
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(area);
  area.select();
  area.setSelectionRange(0, text.length); // an iPhone needs both
  const copied = document.execCommand("copy");
  area.remove();
  return copied;
}
