// The script that is being edited, kept in step with the server so that no edit is lost.
//
// An edit is in the browser's storage until the server has it. A save names the version that it
// was made from, and the server refuses it if the file has changed since.

import { Refused, get, post, session } from "../common/server.js";
import { inBrowser } from "../common/storage.js";

const SAVE_DELAY = 500;

/** @typedef {{text: string, version: string | null}} Stored A null version: there is no such file. */

/** @param {string} name @returns {Promise<Stored>} */
export async function fetchScript(name) {
  try {
    return await get("script", { name });
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return { text: "", version: null };
    throw error;
  }
}

/** Edits that the server has not got, by script. @returns {Record<string, Stored>} */
export function unsavedEdits() {
  return inBrowser.get(`edits ${session.workspace}`) ?? {};
}

/** @param {string} name @param {Stored | undefined} edit */
function remember(name, edit) {
  return inBrowser.set(`edits ${session.workspace}`, { ...unsavedEdits(), [name]: edit });
}

/** Sends "state" when anything changes, and "replaced" when the text changes other than by `edit`. */
export class OpenScript extends EventTarget {
  /** What the server had when both it and this copy had changed. @type {Stored | null} */
  conflict = null;
  /** Why the last save failed. @type {unknown} */
  trouble = null;
  isSafeInBrowser = true;
  #stored;
  #timer = 0;
  /** Requests go one at a time. @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {string} name @param {Stored} stored */
  constructor(name, stored) {
    super();
    const edit = unsavedEdits()[name];
    this.name = name;
    this.text = edit?.text ?? stored.text;
    this.#stored = stored;
    if (this.isSaved) remember(name, undefined);
    else if (edit.version !== stored.version) this.conflict = stored;
  }

  get isSaved() {
    return this.text === this.#stored.text;
  }

  get version() {
    return this.#stored.version;
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    this.#changed();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), SAVE_DELAY);
  }

  /** Saves this copy if it has changed, and otherwise takes up a change on the server. */
  sync() {
    const step = async () => {
      if (this.conflict) return;
      try {
        await (this.isSaved ? this.#refresh() : this.#save());
        this.trouble = null;
      } catch (error) {
        this.trouble = error;
      }
      this.#changed();
    };
    this.#last = this.#last.then(step);
    return this.#last;
  }

  /** Ends a conflict. @param {"mine" | "theirs"} winner */
  async resolve(winner) {
    this.#stored = this.conflict ?? this.#stored;
    this.conflict = null;
    if (winner === "theirs") this.#replace(this.#stored);
    await this.sync();
  }

  /** For a script that is deleted or renamed. */
  forget() {
    clearTimeout(this.#timer);
    this.text = this.#stored.text;
    remember(this.name, undefined);
  }

  async #save() {
    const { name, text } = this;
    try {
      this.#stored = {
        text,
        version: (await post("save", { name, text, version: this.version })).version,
      };
    } catch (error) {
      if (!(error instanceof Refused && error.status === 409)) throw error;
      this.conflict = await fetchScript(name);
    }
  }

  async #refresh() {
    const stored = await fetchScript(this.name);
    // An edit made in the meantime meets the change when it is saved.
    if (stored.version === this.version || !this.isSaved) return;
    if (stored.version === null) this.conflict = stored;
    else this.#replace(stored);
  }

  /** @param {Stored} stored */
  #replace(stored) {
    [this.#stored, this.text] = [stored, stored.text];
    this.dispatchEvent(new Event("replaced"));
  }

  #changed() {
    const base = this.conflict
      ? (unsavedEdits()[this.name]?.version ?? this.version)
      : this.version;
    const isOnServer = this.isSaved && !this.conflict;
    this.isSafeInBrowser = remember(
      this.name,
      isOnServer ? undefined : { text: this.text, version: base },
    );
    this.dispatchEvent(new Event("state"));
  }
}
