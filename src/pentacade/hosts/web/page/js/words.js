// The page's own sentences, in the player's language. index.html defines them, for its oldest script.

/** @type {{language: string, choose(locale: string): void, say(words: string): string}} */
const pageWords = /** @type {any} */ (globalThis).pageWords;

/**
 * @param {string} english One of those in pentacade/shell/app/page_words.py.
 * @param {Record<string, string | number>} fields
 */
export function say(english, fields = {}) {
  return pageWords.say(english).replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

/** The code of the language that the app last used here, or else of the browser's. */
export const pageLanguage = () => pageWords.language;

/** @param {string} code */
export function followLanguage(code) {
  if (code === pageWords.language) return;
  pageWords.choose(code);
  try {
    localStorage.setItem("pentacade-language", code);
  } catch {
    // Storage is blocked, so the app will not remember its language either.
  }
}
