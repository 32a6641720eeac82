// What has been typed in one script's REPL, and what came of it.
//
// It is kept in the tab: it outlasts a reload, no other tab can touch it, and it takes no room from
// unsaved edits.

/** @import { Evaluated, Options, ScriptFailure } from "../generated.js" */
import { session } from "../common/server.js";
import { inTab } from "../common/storage.js";

const FORMAT = 1;
const MOST_TYPED = 100;
const MOST_LINES = 200;
/** Characters of JSON, for the lines and again for what was typed. */
const MOST_STORED = 300_000;

/**
 * @typedef {object} Line An entry with its answer, or with the reason why it has none.
 * @property {string} code
 * @property {Evaluated} [answer]
 * @property {string} [refusal]
 * @property {boolean} [isStopped]
 * @property {boolean} [followsEdit] The script has changed since the entries before it.
 *
 * @typedef {{failure: ScriptFailure, title: string}} Failed A game, and the error that ended it.
 */

/** @param {string} script */
const keyOf = (script) => `repl ${session.workspace} ${script}`;

/** The last items, as many as may be stored. @template Item @param {Item[]} items */
function latest(items) {
  let size = JSON.stringify(items).length;
  return items.filter((item) => {
    const fits = size <= MOST_STORED;
    size -= JSON.stringify(item).length + 1;
    return fits;
  });
}

export class Transcript {
  /** @type {Line[]} */
  lines = [];
  /** The entries that are run again before each new one. @type {string[]} */
  earlier = [];
  /** What they were run with. @type {{options: Options, seed: number, version: string | null} | null} */
  start = null;
  /** @type {Failed | null} */
  failed = null;
  /** For the arrow keys. Clearing leaves it. @type {string[]} */
  typed = [];
  #script;

  /** @param {string} script Empty if none is open. */
  constructor(script) {
    this.#script = script;
    const { format, ...stored } = inTab.get(keyOf(script)) ?? {};
    if (format === FORMAT) Object.assign(this, stored);
  }

  /** @param {string} code */
  noteTyped(code) {
    if (code !== this.typed.at(-1)) this.typed = [...this.typed, code].slice(-MOST_TYPED);
    this.#store();
  }

  /** @param {Line} line @param {{options: Options, seed: number}} [used] */
  add(line, used) {
    const version = line.answer?.version;
    if (version && used) {
      line.followsEdit = this.start !== null && this.start.version !== version;
      if (line.answer?.is_kept) this.earlier.push(line.code);
      if (this.earlier.length > 0) this.start = { ...used, version };
    }
    this.lines = [...this.lines, line].slice(-MOST_LINES);
    this.#store();
  }

  /** @param {Failed | null} failed */
  restart(failed) {
    [this.lines, this.earlier, this.start, this.failed] = [[], [], null, failed];
    this.#store();
  }

  /** @param {string} script */
  rename(script) {
    this.forget();
    this.#script = script;
    this.#store();
  }

  forget() {
    inTab.set(keyOf(this.#script), null);
  }

  #store() {
    const [lines, typed] = [latest(this.lines), latest(this.typed)];
    const isStored = inTab.set(keyOf(this.#script), { format: FORMAT, ...this, lines, typed });
    // An older copy must not come back after a reload.
    if (!isStored) this.forget();
  }
}
