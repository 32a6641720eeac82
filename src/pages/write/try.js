// One click: check the script, play it against the ladder, and show how it went.

/** @import { Child } from "../common/dom.js" */
/** @import { Measure, Rung, Standing, Tried, TryError, TryRequest } from "../generated.js" */
/** @import { Failed } from "../repl/transcript.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Tutorial } from "./tutorial.js" */
import { button } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { say, showMean } from "../common/language.js";
import { section } from "../common/layout.js";
import { badge } from "../common/notices.js";
import { commandBlock, gamePicture, printsBlock, reportBlock, watch } from "../common/outputs.js";
import { opponentsTable, standingsTable } from "../common/standings.js";
import { toneOf } from "./compare.js";
import { fuelBlock } from "./fuel.js";
import { Tool } from "./tool.js";

/** @param {string} figure @param {string} text */
function headline(figure, text) {
  return h("div.headline", { role: "status" }, h("b", figure), h("span", text));
}

/** @param {Rung} rung */
function verdictBadge({ verdict }) {
  return badge(toneOf(verdict), say(`try-verdicts-${verdict}`));
}

/** @param {Tried} tried @param {Rung[]} rungs */
function ladder({ script, version, measure, options, seed }, rungs) {
  /** @param {string} title @param {Rung} rung */
  const replay = (title, { name }) =>
    watch(title, "watch", { scripts: [script, `std/${name}`], version, options, seed });
  const length = options.rounds
    ? ` (${say("options-round-count", { rounds: options.rounds })})`
    : "";
  const beaten = rungs.filter((rung) => rung.verdict === "better").length;
  return [
    headline(`${beaten} / ${rungs.length}`, say("try-beaten") + length),
    opponentsTable(measure, rungs, replay, verdictBadge),
    rungs.some((rung) => rung.verdict === "undecided") &&
      h("p.faint.passed", say("try-undecided-help")),
  ];
}

/** @param {Measure} measure @param {Standing[]} standings */
function ranking(measure, standings) {
  const own = standings.find((row) => row.own);
  const placed = own?.place && say("try-placed", { place: own.place, count: standings.length });
  const summary = placed && headline(showMean(measure, own.mean), placed);
  return [summary, standingsTable(measure, standings)];
}

/** @param {Tried["example"]} example */
function exampleBlock(example) {
  if (!example) return null;
  const against = say("try-against", { name: example.against ?? "" });
  if ("page" in example && example.page) return reportBlock(against, example.page, "replay.html");
  return section(say("try-one-game"), gamePicture(say("try-one-game"), example));
}

/** @typedef {(failed: Failed) => void} Inspect Opens the REPL at a failed move. */

/** @param {Desk} desk @param {TryError} error @param {Inspect} inspect */
function errorCard(desk, error, inspect) {
  const [[card], { failure, title }] = [desk.cards([error], "bad"), error];
  if (failure) card.append(button(say("repl-inspect"), () => inspect({ failure, title })));
  return card;
}

/** @param {Desk} desk @param {Tried} tried @param {Inspect} inspect @returns {Child[]} */
function draw(desk, tried, inspect) {
  const { errors, warnings } = tried.checked;
  if (tried.script === desk.script?.name) desk.mark(errors, warnings);
  const tests = tried.checked.tried.filter((name) => name.startsWith("test_")).length;
  return [
    ...errors.map((error) => errorCard(desk, error, inspect)),
    errors.length > 0 && fuelBlock(desk, tried.fuel),
    ...desk.cards(warnings, "warning"),
    ...(tried.rungs ? ladder(tried, tried.rungs) : []),
    ...(tried.standings ? ranking(tried.measure, tried.standings) : []),
    errors.length === 0 && h("p.faint.passed", say("try-passed", { tests, seed: tried.seed })),
    errors.length === 0 && fuelBlock(desk, tried.fuel),
    printsBlock(tried.prints),
    exampleBlock(tried.example),
    tried.tree && reportBlock(say("try-tree"), tried.tree, "tree.html"),
    tried.command && commandBlock(tried.command),
  ];
}

/** @param {Desk} desk @param {Tutorial} tutorial @param {Inspect} inspect */
export function tryPanel(desk, tutorial, inspect) {
  const tool = new Tool(desk, "1");
  const start = () => {
    const { step } = tutorial;
    /** @returns {Promise<TryRequest>} */
    const request = async () => ({
      scripts: [await desk.ready()],
      ...(step ? { step: step.name, options: {} } : tool.request),
    });
    return tool.runner.start("try", request, (tried) => [
      step && tried.goal && tutorial.verdict(step, tried.goal),
      ...draw(desk, tried, inspect),
    ]);
  };
  tool.clearWithScript(desk, say("try-intro"));
  const panel = tool.panel(say("try-again"), start);
  const [form, heading] = [panel.querySelector("form"), h("div.stack.settings")];
  panel.prepend(heading);
  // A step has rules of its own, so its goal stands in place of the form.
  desk.addEventListener("opened", () => {
    const { step } = tutorial;
    fill(heading, step && tutorial.heading(step));
    if (form) form.hidden = form.noValidate = Boolean(step);
  });
  return panel;
}
