// What the browser remembers. Storage may be full or forbidden, and the pages work without it.

/** @param {() => Storage} storage */
function memory(storage) {
  return {
    /** @param {string} key @returns {any} */
    get(key) {
      try {
        return JSON.parse(storage().getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** Returns whether it worked. `null` removes the key. @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const inBrowser = memory(() => localStorage);
export const inTab = memory(() => sessionStorage);
