// What the browser remembers. Storage may be full or forbidden, and the pages work without it.

import { isStatic } from "./host.js";

/** A host of static files may serve other people's pages from the same origin. */
const OURS = isStatic ? "strategy-sandbox " : "";

/** Set by signing out, so that a page on its way out leaves nothing behind. */
export let isForgotten = false;

/** This tab changes nothing in the browser's storage from now on. */
export function stopStoring() {
  isForgotten = true;
}

/** @param {() => Storage} storage */
function memory(storage) {
  return {
    /** @param {string} key @returns {any} */
    get(key) {
      try {
        return JSON.parse(storage().getItem(OURS + key) ?? "null");
      } catch {
        return null;
      }
    },
    /** Returns whether it worked. `null` removes the key. @param {string} key @param {unknown} value */
    set(key, value) {
      if (isForgotten) return false;
      try {
        if (value === null) storage().removeItem(OURS + key);
        else storage().setItem(OURS + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    /** @param {string} prefix */
    keys(prefix) {
      try {
        const found = Object.keys(storage()).filter((key) => key.startsWith(OURS + prefix));
        return found.map((key) => key.slice(OURS.length));
      } catch {
        return [];
      }
    },
  };
}

export const inBrowser = memory(() => localStorage);
export const inTab = memory(() => sessionStorage);

/** A tab keeps to its own value, and a new tab takes up the latest. */
export const inBoth = {
  /** @param {string} key */
  get: (key) => inTab.get(key) ?? inBrowser.get(key),
  /** @param {string} key @param {unknown} value */
  set: (key, value) => [inTab, inBrowser].forEach((place) => place.set(key, value)),
};

/** Removes all that is stored but the language. This tab stores nothing afterwards. */
export function forgetEverything() {
  for (const place of [inBrowser, inTab]) {
    for (const key of place.keys("")) if (key !== "language") place.set(key, null);
  }
  stopStoring();
}
