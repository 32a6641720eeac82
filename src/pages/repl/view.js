// The REPL: Rhai, one entry at a time, with the open script at hand.

/** @import { Game, Progress } from "../generated.js" */
/** @import { Desk } from "../write/desk.js" */
/** @import { OpenScript } from "../write/open-script.js" */
/** @import { Failed } from "./transcript.js" */
import { button, keyedButton } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";
import { describeOptions } from "../common/options.js";
import { run } from "../common/server.js";
import { Tool } from "../write/tool.js";
import { answerOf, card, entryLine } from "./lines.js";
import { Prompt } from "./prompt.js";
import { Transcript } from "./transcript.js";

const GUESSING = ["game.codes.len", 'game.best_guess("entropy")'];
/** @type {Record<Game, string[]>} */
const THINGS_TO_TRY = {
  janken: ["game = game.after(ROCK, PAPER); game", "counter(ROCK)"],
  "hit-and-blow": GUESSING,
  duel: GUESSING,
};

export class Repl {
  #desk;
  /** @type {OpenScript | undefined} */
  #script;
  #transcript = new Transcript("");
  #prompt = new Prompt(
    () => this.#transcript.typed,
    (code) => this.#enter(code),
  );
  #tool;
  #fields;
  #about = h("div.stack");
  #suggestions = h("div.row.suggestions", { role: "group", "aria-label": say("repl-suggestions") });
  #log = h("div");
  #warning = h("div");
  #progress = h("span");
  #stopButton = button(say("run-stop"), () => this.#act(() => this.#stop()));
  #running = h("div.running", { hidden: true }, this.#progress, h("progress"), this.#stopButton);
  #input = h(
    "div.stack.repl-prompt",
    this.#prompt.editor.element,
    h(
      "div.row",
      button(say("repl-run"), () => this.#act(() => this.#prompt.submit()), "primary"),
      button(say("repl-clear"), () => this.#act(() => this.#restart(this.#transcript.failed))),
      h("small", { id: "repl-keys" }, say("repl-keys")),
    ),
    this.#running,
  );
  /** Entries that are typed ahead wait for their turn. Stopping ends them all. */
  #queue = { last: Promise.resolve(), waiting: 0, stop: new AbortController() };
  element;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#tool = new Tool(desk);
    const { fields } = this.#tool;
    this.#fields = h("div.stack", h("div.fields", fields.main), fields.more);
    const head = h("div.stack.settings", this.#about, this.#fields, this.#suggestions);
    this.element = h("div.stack.repl", head, this.#log, this.#warning, this.#input);
    fields.onGameChange(() => this.#drawHead());
    desk.addEventListener("opened", () => this.#follow());
    desk.addEventListener("inspected", () => this.#drawHead());
    this.#input.addEventListener("focusin", () => this.#teachCompletion());
    this.#draw();
  }

  /** Starts afresh, with the `game` and `this` of a failed move. @param {Failed} failed */
  inspect(failed) {
    this.#act(() => this.#restart(failed));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A button hands the focus on to the prompt. @param {() => void} action */
  #act(action) {
    action();
    this.#prompt.editor.focus();
  }

  #follow() {
    const [before, script] = [this.#script, this.#desk.script];
    this.#script = script;
    if (script && script === before) return this.#transcript.rename(script.name);
    this.#stop();
    if (before?.isClosed) this.#transcript.forget();
    this.#transcript = new Transcript(script?.name ?? "");
    this.#draw();
  }

  /** @param {Failed | null} failed */
  #restart(failed) {
    this.#stop();
    this.#transcript.restart(failed);
    this.#draw();
  }

  get #options() {
    const { failed, start } = this.#transcript;
    return failed?.failure.game.options ?? start?.options ?? this.#tool.fields.value;
  }

  #draw() {
    const drawn = this.#transcript.lines.flatMap((line) => [
      entryLine(line.code),
      answerOf(this.#desk, line),
    ]);
    // A new log, since a screen reader reads out all that is added to an old one.
    fill(this.#log, h("div", { role: "log", "aria-label": say("repl-tab") }, drawn));
    fill(this.#warning);
    this.#drawHead();
  }

  #drawHead() {
    const { failed, start } = this.#transcript;
    const leave = button(say("repl-new-game"), () => this.#act(() => this.#restart(null)), "link");
    const rules = h("small", describeOptions(this.#options));
    if (failed) fill(this.#about, notice("plain", say("repl-failed", failed), rules, leave));
    else fill(this.#about, start ? rules : notice("plain", say("repl-intro")));
    // The earlier entries are about the game that they began with.
    this.#fields.hidden = Boolean(failed ?? start);
    const suggest = (/** @type {string} */ code) =>
      keyedButton(code, h("code", code), () => this.#enter(code));
    redraw(this.#suggestions, this.#thingsToTry().map(suggest));
    this.#teachCompletion();
  }

  #thingsToTry() {
    const [failure, game] = [this.#transcript.failed?.failure, this.#options.game ?? "janken"];
    const role = failure?.role ?? (game === "janken" ? "play" : "guess");
    // `answer` needs a guess as well.
    const canCall = failure ? role !== "answer" : this.#desk.inspected.roles.includes(role);
    const others = failure ? ["game", "this"] : THINGS_TO_TRY[game];
    return [...others, canCall ? `this.${role}(game)` : "help"];
  }

  #teachCompletion() {
    const { completion } = this.#prompt.editor;
    completion.api = this.#desk.editor.completion.api;
    completion.context = {
      sources: ["game", this.#script?.text ?? "", ...this.#transcript.earlier],
      role: this.#options.game === "janken" ? "play" : "guess",
    };
  }

  #stop() {
    this.#queue.stop.abort();
    this.#queue.stop = new AbortController();
  }

  /** @param {string} code */
  #enter(code) {
    const [queue, signal] = [this.#queue, this.#queue.stop.signal];
    const [log, entry] = [this.#log.firstElementChild, entryLine(code)];
    this.#transcript.noteTyped(code);
    log?.append(entry);
    this.#setWaiting(queue.waiting + 1);
    const turn = async () => {
      const { line, used } = await this.#ask(code, signal);
      // Otherwise it has been cleared away, or another script is open.
      if (log === this.#log.firstElementChild) {
        this.#transcript.add(line, used);
        entry.after(answerOf(this.#desk, line));
        if (line.answer?.version)
          fill(this.#warning, card(this.#desk, line.answer.warning, "warning"));
        this.#drawHead();
      }
      this.#setWaiting(queue.waiting - 1);
    };
    queue.last = queue.last.then(turn);
  }

  /** @param {string} code @param {AbortSignal} signal */
  async #ask(code, signal) {
    const onProgress = (/** @type {Progress} */ { waiting }) => {
      this.#progress.textContent = waiting ? say("run-waiting") : say("run-running");
    };
    try {
      const script = this.#script && (await this.#desk.ready());
      const { earlier, failed, start } = this.#transcript;
      const [chance] = crypto.getRandomValues(new Uint32Array(1));
      const seed = start?.seed ?? this.#tool.request.seed ?? chance;
      const used = { options: this.#options, seed };
      const request = { ...used, script, failure: failed?.failure, earlier, entry: code };
      const answer = await run("repl", request, { signal, onProgress });
      return { line: { code, answer }, used };
    } catch (error) {
      if (signal.aborted) return { line: { code, isStopped: true } };
      return { line: { code, refusal: error instanceof Error ? error.message : String(error) } };
    }
  }

  /** @param {number} count */
  #setWaiting(count) {
    this.#queue.waiting = count;
    this.#running.hidden = count === 0;
    this.#progress.textContent = say("run-running");
    // It must not pull the page away from someone who has gone on to the script.
    if (this.element.contains(document.activeElement)) {
      this.#input.scrollIntoView({ block: "nearest" });
    }
  }
}
