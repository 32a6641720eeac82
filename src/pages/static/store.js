// The scripts of the static page. What the database does not take stays in memory, and is offered
// to it again with each request.

/** @import { Change, Entries } from "./database.js" */
import { stopStoring } from "../common/storage.js";
import { isScript, readAll, writeAll } from "./database.js";

/** Sends "state" after each request, and "saved" when the database has taken a script. */
export class Store extends EventTarget {
  /** Why the database cannot be read. @type {"refused" | "newer" | null} */
  #closed = null;
  /** As last read. @type {Entries} */
  #stored = new Map();
  /** @type {Map<string, Change>} */
  #unwritten = new Map();
  /** Reads and writes go one at a time. @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Closing the page would lose a change to a script. */
  get hasUnwritten() {
    return [...this.#unwritten.values()].some(isScript);
  }

  get trouble() {
    return this.#closed ?? (this.hasUnwritten ? "full" : null);
  }

  read() {
    return this.#inTurn(async () => {
      try {
        [this.#stored, this.#closed] = [await readAll(), null];
      } catch (error) {
        this.#closed =
          error instanceof Error && error.name === "VersionError" ? "newer" : "refused";
        // The drafts and games are the newer release's too.
        if (this.#closed === "newer") stopStoring();
      }
      return applied(this.#stored, this.#unwritten.values());
    });
  }

  /** Returns false, and changes nothing, if another tab has got there first. @param {Change[]} changes */
  write(changes) {
    return this.#inTurn(async () => {
      const all = new Map(this.#unwritten);
      for (const change of changes) {
        const merged = { ...(all.get(change.key) ?? change), after: change.after };
        if (merged.before === merged.after) all.delete(change.key);
        else all.set(change.key, merged);
      }
      const stale = all.size > 0 ? await writeAll([...all.values()]).catch(() => null) : [];
      if (stale?.some(({ key }) => !this.#unwritten.has(key))) return false;
      if (stale?.length === 0) {
        [this.#stored, this.#unwritten] = [applied(this.#stored, all.values()), new Map()];
        if (changes.some(isScript)) this.dispatchEvent(new Event("saved"));
      } else {
        this.#unwritten = all;
      }
      this.dispatchEvent(new Event("state"));
      return true;
    });
  }

  /** @template Result @param {() => Promise<Result>} step */
  #inTurn(step) {
    const done = this.#last.then(step);
    this.#last = done.catch(() => {});
    return done;
  }
}

/** @param {Entries} entries @param {Iterable<Change>} changes */
function applied(entries, changes) {
  const result = new Map(entries);
  for (const { key, after } of changes) {
    if (after === undefined) result.delete(key);
    else result.set(key, after);
  }
  return result;
}
