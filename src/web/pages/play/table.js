// One game with a person in it. The game is its terms and the lines that the person has entered:
// the server plays them all again for each move, and so a reload loses nothing.

/** @import { Child } from "../common/dom.js" */
/** @import { Options } from "../common/types.js" */
import { fill, h, isComposing, redraw } from "../common/dom.js";
import { notice } from "../common/notices.js";
import { commandBlock, printsBlock } from "../common/outputs.js";
import { run, session } from "../common/server.js";
import { inTab } from "../common/storage.js";

/** @typedef {"janken" | "defence" | "duel" | "adviser"} Mode */
/** @typedef {{script: string, options: Options, seed: number, second: boolean, lines: string[], finished: boolean}} Game */
/** @typedef {(key: string) => boolean} KeyHandler Returns whether it took the key. */

export class Table {
  #board = h("div", { class: "stack board", tabindex: -1 });
  #problem = h("div", { class: "table-problem" });
  #after = h("div", { class: "stack" });
  element = h("div", { class: "stack" }, this.#board, this.#problem, this.#after);
  /** What the board that is shown does with keys. @type {KeyHandler} */
  onKey = () => false;
  /** As the server last accepted it. @type {Game | null} */
  game;
  /** With the moves that are on their way. @type {Game | null} */
  #wanted = null;
  #mode;
  #draw;

  /** @param {Mode} mode @param {(table: Table, view: any) => Child[]} draw */
  constructor(mode, draw) {
    this.#mode = mode;
    this.#draw = draw;
    this.game = inTab.get(this.#storageKey);
    addEventListener("keydown", (event) => this.#takeKey(event));
  }

  get #storageKey() {
    return `game ${session.workspace} ${this.#mode}`;
  }

  get isBusy() {
    return this.#wanted !== null;
  }

  /** @param {Game} game */
  start(game) {
    this.#send(game, false);
  }

  /** Moves made before the answer comes are sent after it. @param {string} line */
  enter(line) {
    const game = this.#wanted ?? this.game;
    if (game) this.#send({ ...game, lines: [...game.lines, line] }, false);
  }

  finish() {
    const game = this.#wanted ?? this.game;
    if (game) this.#send({ ...game, finished: true }, false);
  }

  hint() {
    if (this.game && !this.isBusy) this.#send(this.game, true);
  }

  focus() {
    this.#board.focus({ preventScroll: true });
  }

  /** @param {Game} game @param {boolean} hint */
  async #send(game, hint) {
    const wasBusy = this.isBusy;
    this.#wanted = game;
    if (wasBusy) return;
    this.#board.setAttribute("aria-busy", "true");
    try {
      while (this.#wanted) {
        /** @type {Game} */
        const sent = this.#wanted;
        const { script, options, seed, ...person } = sent;
        const view = await run("play", {
          mode: this.#mode,
          scripts: [script],
          options,
          seed,
          person: { ...person, hint },
        });
        if (this.#wanted === sent) this.#wanted = null;
        this.#show(sent, view);
      }
    } catch (error) {
      this.#wanted = null;
      fill(this.#problem, notice("bad", error));
      this.#problem.scrollIntoView({ block: "nearest" });
    }
    this.#board.setAttribute("aria-busy", "false");
  }

  /** @param {Game} game @param {any} view */
  #show(game, view) {
    this.game = game;
    inTab.set(this.#storageKey, game);
    this.onKey = () => false;
    const hadFocus = this.#board.contains(document.activeElement);
    redraw(this.#board, this.#draw(this, view));
    if (hadFocus && !this.#board.contains(document.activeElement)) this.focus();
    fill(this.#problem);
    fill(this.#after, printsBlock(view.prints), commandBlock(view.command));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const isForControl = target.closest(
      event.key === "Enter"
        ? "a, summary, button:not(.key), form, dialog"
        : "input, select, textarea, dialog",
    );
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (
      this.element.offsetParent === null ||
      isForControl ||
      isShortcut ||
      event.repeat ||
      isComposing(event)
    )
      return;
    if (this.onKey(event.key)) event.preventDefault();
  }
}
