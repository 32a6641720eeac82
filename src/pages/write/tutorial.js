// The tutorial's tab, and what Try says about the goal of a step.

/** @import { GoalResult, TutorialStep } from "../generated.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Open } from "./files.js" */
import { button, keyedButton, options } from "../common/controls.js";
import { fill, h, redraw, withCode } from "../common/dom.js";
import { language, named, say } from "../common/language.js";
import { folded } from "../common/layout.js";
import { attempt, notice, toast } from "../common/notices.js";
import { session } from "../common/server.js";
import { inBrowser } from "../common/storage.js";
import { ownScripts, refreshScripts } from "../common/strategies.js";
import { paintSource } from "../editor/painter.js";
import { tutorial } from "../generated.js";
import { docPage } from "./reading.js";
import { createScript, openScript } from "./scripts.js";

const STEPS = tutorial[language];
const GAMES = [...new Set(STEPS.map((step) => step.game))];
const DOCS = ["rhai", "scripts"];

/** @param {TutorialStep} step */
const fileOf = (step) => `${step.name}.rhai`;
/** @param {TutorialStep} step */
const doneKey = (step) => `done ${session.workspace} ${step.name}`;
/** @param {TutorialStep} step */
const isDone = (step) => inBrowser.get(doneKey(step)) === true;
/** @param {string} game */
const trackOf = (game) => STEPS.filter((step) => step.game === game);
/** @param {TutorialStep} step */
const numberOf = (step) => trackOf(step.game).indexOf(step) + 1;
/** @param {TutorialStep} step */
const titleOf = (step) => say("steps-title", { number: numberOf(step), title: step.title });
/** @param {TutorialStep} step */
const goalOf = (step) => h("p", h("b", say("steps-goal")), " ", step.goal);
/** @param {TutorialStep} step */
const hintOf = (step) => folded(say("steps-hint"), h("p", withCode(step.hint)));

/** The first that is not done. @param {TutorialStep[]} steps */
function firstToDo(steps) {
  return steps.find((step) => !isDone(step)) ?? steps[0];
}

/** The student's own copy, which is made the first time. @param {TutorialStep} step */
async function scriptOf(step) {
  await refreshScripts();
  const name = fileOf(step);
  return ownScripts.includes(name) ? openScript(name) : createScript(name, step.start);
}

export class Tutorial {
  #select = h("select", { "aria-label": say("reading-page") });
  #page = h("div.stack");
  element = h("div.stack", this.#select, this.#page);
  #desk;
  #open;
  #showTab;
  /** The step that is being read, unless a doc is. @type {TutorialStep | undefined} */
  #shown;

  /** @param {Desk} desk @param {Open} open @param {() => void} showTab */
  constructor(desk, open, showTab) {
    this.#desk = desk;
    this.#open = open;
    this.#showTab = showTab;
    const tracks = GAMES.map((game) => say("steps-track", { game: say(`games-${game}`) }));
    const docs = options(named("reading-pages", DOCS));
    fill(this.#select, options(GAMES.map((game, index) => [game, tracks[index]])), docs);
    this.#select.addEventListener("change", () => attempt(() => this.#choose(this.#select.value)));
    desk.addEventListener("opened", () => this.step && this.#show(this.step));
    const ofContest = trackOf(session.contest?.options.game ?? "");
    this.#show(firstToDo([...ofContest, ...STEPS]));
  }

  /** The step whose script is in the editor. */
  get step() {
    return STEPS.find((step) => fileOf(step) === this.#desk.script?.name);
  }

  /** Opens a step's script, and leaves its text in sight. */
  async begin(step = this.#shown ?? firstToDo(STEPS)) {
    this.#desk.show(await scriptOf(step));
    this.#read(step);
  }

  /** What stands above a try of the step's script. @param {TutorialStep} step */
  heading(step) {
    const back = button(say("steps-read"), () => this.#read(step), "link");
    return [h("div.page-head", h("h2", titleOf(step)), back), goalOf(step)];
  }

  /** Remembers a goal that is met, and says what comes next. @param {TutorialStep} step @param {GoalResult} result */
  verdict(step, { is_met: isMet, text }) {
    if (!isMet) return notice("warning", say("steps-missed"), h("p", text), hintOf(step));
    inBrowser.set(doneKey(step), true);
    if (this.#shown) this.#show(this.#shown);
    const following = trackOf(step.game)[numberOf(step)];
    const next = following ?? STEPS.find((other) => !isDone(other));
    const onward = (/** @type {TutorialStep} */ to) => {
      const title = to.game === step.game ? to.title : say(`games-${to.game}`);
      return button(say("steps-next", { title }), () => this.begin(to), "primary");
    };
    const end = !following && h("p", say("steps-end"));
    return notice("good", say("steps-met"), h("p", text), end, next && onward(next));
  }

  /** @param {TutorialStep} step */
  #read(step) {
    this.#show(step);
    this.#showTab();
    this.#page.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {TutorialStep} step */
  async #edit(step) {
    const script = await scriptOf(step);
    this.#open(script);
    // On a phone, the editor is above the text.
    scrollTo({ top: 0 });
    return script;
  }

  /** The script is in the editor before it changes, so that Undo has the old text. @param {TutorialStep} step */
  async #startOver(step) {
    const script = await this.#edit(step);
    if (script.text === step.start) return;
    script.edit(step.start);
    toast("plain", say("steps-restarted"));
  }

  /** @param {string} name A game or a doc. */
  async #choose(name) {
    if (!DOCS.includes(name)) return this.#show(firstToDo(trackOf(name)));
    [this.#select.value, this.#shown] = [name, undefined];
    const follow = (/** @type {string} */ doc) => {
      this.#select.focus();
      return this.#choose(doc);
    };
    const page = await docPage(name, DOCS, follow, this.#open);
    if (this.#select.value === name) fill(this.#page, page);
  }

  /** @param {TutorialStep} step */
  #show(step) {
    [this.#select.value, this.#shown] = [step.game, step];
    const buttons = trackOf(step.game).map((one) => {
      const [label, style] = isDone(one) ? [`${numberOf(one)} ✓`, "good"] : [numberOf(one)];
      const element = keyedButton(one.name, label, () => this.#show(one), style);
      element.title = one.title;
      if (one === step) element.ariaCurrent = "step";
      return element;
    });
    const paragraphs = step.text.split("\n").map((line) => h("p", withCode(line)));
    const actions = [
      button(say("steps-open"), () => this.#edit(step), "primary"),
      button(say("steps-restart"), () => this.#startOver(step)),
    ];
    redraw(
      this.#page,
      h("div.row.steps", buttons),
      h("div.prose", h("h2", { tabindex: -1 }, titleOf(step)), paragraphs),
      h("div.goal.stack", goalOf(step), h("div.row", actions)),
      h("div.prose", hintOf(step), folded(say("steps-solution"), paintSource(step.solution))),
    );
  }
}
