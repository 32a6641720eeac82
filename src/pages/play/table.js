// One game on the page: its board, what it says when the server does not answer, and its input.

/** @import { Child } from "../common/dom.js" */
/** @import { Game, Mode } from "./saved-game.js" */
import { keyedButton } from "../common/controls.js";
import { closest, fill, h, isComposing, redraw } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";
import { commandBlock, printsBlock } from "../common/outputs.js";
import { shortName } from "../common/strategies.js";
import { SavedGame } from "./saved-game.js";

/** A second tap within so many milliseconds of a move belongs to that move. */
const DOUBLE_TAP = 300;

/** @typedef {(key: string) => boolean} KeyHandler Returns whether it took the key. */

export class Table {
  #board = h("div.stack.board", { tabindex: -1 });
  #problem = h("div.table-problem");
  #after = h("div.stack");
  element = h("div.stack", this.#board, this.#problem, this.#after);
  /** What the board that is shown does with keys. @type {KeyHandler} */
  onKey = () => false;
  /** Whether a key means the same whatever the answer on its way will be. */
  takesKeysAhead = false;
  #movedAt = -Infinity;
  #saved;
  #draw;

  /** @param {Mode} mode @param {(table: Table, view: any) => Child[]} draw */
  constructor(mode, draw) {
    this.#draw = draw;
    this.#saved = new SavedGame(mode, {
      onView: (view) => this.#show(view),
      onDelay: (error) => this.#showDelay(error),
      onRefusal: (error) => this.#showRefusal(error),
    });
    addEventListener("keydown", (event) => this.#takeKey(event));
    this.#board.addEventListener("click", (event) => this.#filterClick(event), true);
  }

  get game() {
    return this.#saved.latest;
  }

  /** There are moves in the browser that the page has not been able to show. */
  get hidesGame() {
    return !this.#board.hasChildNodes() && Boolean(this.game?.lines.length);
  }

  get #isBusy() {
    return this.#saved.wanted !== null;
  }

  /** @param {Game} game */
  start(game, hint = false) {
    this.#saved.send(game, hint);
    this.#onMove();
  }

  /** @param {string} line */
  enter(line) {
    if (this.game?.finished || (this.#isBusy && !this.takesKeysAhead)) return;
    this.#saved.add(line);
    this.#onMove();
  }

  finish() {
    if (this.game) this.start({ ...this.game, finished: true });
  }

  hint() {
    if (this.game) this.start(this.game, true);
  }

  focus() {
    this.#board.focus({ preventScroll: true });
  }

  #onMove() {
    this.#movedAt = performance.now();
    this.#showBusy();
  }

  #showBusy() {
    this.#board.setAttribute("aria-busy", String(this.#isBusy));
  }

  /** @param {any} view */
  #show(view) {
    [this.onKey, this.takesKeysAhead] = [() => false, false];
    const hadFocus = this.#board.contains(document.activeElement);
    redraw(this.#board, this.#draw(this, view));
    if (hadFocus && !this.#board.contains(document.activeElement)) this.focus();
    this.#showBusy();
    fill(this.#problem);
    const command = view.command
      ? commandBlock(view.command)
      : h("small", say("play-as-it-was", { name: shortName(this.game?.script ?? "") }));
    fill(this.#after, printsBlock(view.prints), command);
    // A phone cannot show the whole board. If the keys and the advised guess do not both fit, the guess wins.
    for (const part of view.hints ? [".advice"] : [".pad", ".advised"])
      this.#board.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  #retryButton() {
    return keyedButton("retry", say("play-retry"), () => this.game && this.start(this.game));
  }

  /** @param {unknown} error */
  #showDelay(error) {
    if (!error && this.#problem.querySelector(".warning")) return;
    const kept = [h("p", say("play-kept")), this.#retryButton()];
    this.#showProblem(notice("warning", error ?? say("play-slow"), ...kept));
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    this.#showBusy();
    this.#showProblem(notice("bad", error, this.hidesGame && this.#retryButton()));
  }

  /** @param {HTMLElement} problem */
  #showProblem(problem) {
    redraw(this.#problem, problem);
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  /** @param {MouseEvent} event */
  #filterClick(event) {
    if (!closest(event, "button")) return;
    // Enter is the board's key, and would press a button that kept the focus.
    if (event.detail > 0) this.focus();
    // Two taps on one key, as for a repeated digit, are no part of the move before them.
    if (event.detail === 1 && !this.#isBusy) this.#movedAt = -Infinity;
    const isSecondTap = event.detail > 1 && performance.now() - this.#movedAt < DOUBLE_TAP;
    if (!this.#isBusy && !isSecondTap) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const controls =
      event.key === "Enter" ? "a, summary, button:not(.key), form" : "input, select, textarea";
    const isForControl = closest(event, `${controls}, dialog`);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (this.element.offsetParent === null || isShortcut || isComposing(event)) return;
    // A held Enter would press a button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isForControl || event.repeat || (this.#isBusy && !this.takesKeysAhead)) return;
    if (!this.onKey(event.key)) return;
    event.preventDefault();
    this.focus();
  }
}
