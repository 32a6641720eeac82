// The editor with the script that is open in it: its state, its problems and its conflicts.

/** @import { Problem } from "../common/types.js" */
import { button } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { words } from "../common/language.js";
import { attempt, notice, toast } from "../common/notices.js";
import { problemCard } from "../common/outputs.js";
import { run, session } from "../common/server.js";
import { inBrowser } from "../common/storage.js";
import { ownScripts, refreshScripts } from "../common/strategies.js";
import { Editor } from "../editor/editor.js";
import { createLike } from "./files.js";
import { OpenScript, fetchScript, unsavedEdits } from "./open-script.js";

/** @typedef {{roles: string[], parameters: [string, string][], errors: Problem[]}} Inspected */

/** Sends "opened" for another script, and "inspected" when it knows what the script defines. */
export class Desk extends EventTarget {
  editor = new Editor((text) => this.script?.edit(text));
  /** @type {OpenScript | undefined} */
  script;
  /** @type {Inspected} */
  inspected = { roles: [], parameters: [], errors: [] };
  status = h("span", { class: "save-state", role: "status" });
  banner = h("div", { class: "banner" });
  problems = h("div", { class: "problems" });
  /** @type {{text?: string, done: Promise<void>, stop?: AbortController}} */
  #inspection = { done: Promise.resolve() };
  #bannerFor = "";

  /** Opens what has unsaved edits, or else what was open last. */
  async resume() {
    await refreshScripts();
    const last = inBrowser.get(`open ${session.workspace}`);
    await this.open(
      Object.keys(unsavedEdits())[0] ?? (ownScripts.includes(last) ? last : ownScripts[0]),
    );
  }

  /** @param {string | undefined} name */
  async open(name) {
    if (this.script && !this.script.isSaved) await this.script.sync();
    const script = name === undefined ? undefined : new OpenScript(name, await fetchScript(name));
    this.script = script;
    this.#inspection.text = undefined;
    inBrowser.set(`open ${session.workspace}`, name ?? null);
    script?.addEventListener("state", () => script === this.script && this.#showState(script));
    script?.addEventListener(
      "replaced",
      () => script === this.script && this.editor.show(script.text, true),
    );
    this.editor.show(script?.text ?? "", false);
    fill(this.problems);
    this.dispatchEvent(new Event("opened"));
    if (script) this.#showState(script);
  }

  /** The open script's name, once the server has what the editor shows. */
  async saved() {
    const script = this.script;
    if (!script) throw new Error(words.scripts.none);
    await script.sync();
    if (script.conflict) throw new Error(words.scripts.resolveFirst);
    if (script.trouble) throw script.trouble;
    return script.name;
  }

  /** Like `saved`, and it also waits to know what the script defines. */
  async ready() {
    const name = await this.saved();
    await this.#inspection.done;
    return name;
  }

  /** @param {Problem[]} errors @param {Problem[]} warnings */
  mark(errors, warnings = []) {
    const marks = (/** @type {Problem[]} */ problems, /** @type {"bad" | "warning"} */ tone) =>
      problems.flatMap(({ place, title }) =>
        place && place.file === this.script?.name ? [{ ...place, message: title, tone }] : [],
      );
    this.editor.marks = [...marks(errors, "bad"), ...marks(warnings, "warning")];
  }

  /** @param {Problem} problem */
  async goTo({ place }) {
    if (!place || !ownScripts.includes(place.file)) return;
    if (place.file !== this.script?.name) await this.open(place.file);
    this.editor.goTo(place.line, place.column);
  }

  /** @param {OpenScript} script */
  #showState(script) {
    const isStuck = script.conflict || script.trouble;
    const state = script.isSaved && !script.conflict ? "saved" : isStuck ? "unsaved" : "saving";
    if (this.status.dataset.state !== state) this.status.textContent = words.scripts[state];
    this.status.dataset.state = state;
    this.#showBanner(script);
    if (state === "saved" && this.#inspection.text !== script.text) {
      this.#inspection.stop?.abort();
      const stop = new AbortController();
      this.#inspection = { text: script.text, done: this.#inspect(script, stop.signal), stop };
    }
  }

  /** @param {OpenScript} script */
  #showBanner(script) {
    const { conflict, trouble } = script;
    const subject = `${script.name} ${conflict?.version} ${trouble}`;
    if (subject === this.#bannerFor) return;
    this.#bannerFor = subject;
    const choice = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
      button(label, () => attempt(action));
    const choices = (/** @type {HTMLElement[]} */ ...buttons) =>
      h("div", { class: "row" }, buttons);
    if (!conflict) {
      fill(
        this.banner,
        Boolean(trouble) &&
          notice("warning", trouble, !script.isSaved && h("p", {}, words.scripts.keptInBrowser)),
      );
    } else if (conflict.version === null) {
      const restore = choice(words.scripts.saveAgain, () =>
        script.resolve("mine").then(refreshScripts),
      );
      const discard = choice(words.close, () => this.#discard(script));
      fill(
        this.banner,
        notice("warning", words.scripts.deletedElsewhere, choices(restore, discard)),
      );
    } else {
      const mine = choice(words.scripts.keepMine, () =>
        this.#resolve(script, "mine", conflict.text),
      );
      const theirs = choice(words.scripts.takeTheirs, () =>
        this.#resolve(script, "theirs", script.text),
      );
      fill(this.banner, notice("warning", words.scripts.changedElsewhere, choices(mine, theirs)));
    }
  }

  /** @param {OpenScript} script */
  async #discard(script) {
    script.forget();
    fill(this.banner);
    await this.resume();
  }

  /** @param {OpenScript} script @param {"mine" | "theirs"} winner @param {string} loser */
  async #resolve(script, winner, loser) {
    const copy = await createLike(script.name, loser);
    await script.resolve(winner);
    toast("good", words.scripts.otherKeptAs(copy));
    this.editor.focus();
  }

  /** @param {OpenScript} script @param {AbortSignal} signal */
  async #inspect(script, signal) {
    const { text } = script;
    /** A busy server only delays the marks until the next edit or try. @type {Inspected | null} */
    const inspected = await run("inspect", { scripts: [script.name] }, { signal }).catch(
      () => null,
    );
    if (!inspected || script !== this.script || text !== script.text) return;
    this.mark(inspected.errors);
    fill(
      this.problems,
      inspected.errors.map((problem) => problemCard(problem, "bad", () => this.goTo(problem))),
    );
    if (inspected.errors.length > 0) return;
    this.inspected = inspected;
    this.dispatchEvent(new Event("inspected"));
  }
}
