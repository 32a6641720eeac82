// Ranks any scripts.

/** @import { Ranked, ShareChart } from "../generated.js" */
/** @import { Desk } from "./desk.js" */
import { field, numberIn, numberInput } from "../common/controls.js";
import { h, svg, withVariables } from "../common/dom.js";
import { say } from "../common/language.js";
import { explained, notice } from "../common/notices.js";
import { opponentChecks } from "../common/options.js";
import { commandBlock, printsBlock, reportBlock } from "../common/outputs.js";
import { standingsTable } from "../common/standings.js";
import { strategyChecks } from "../common/strategies.js";
import { saveEverything } from "./scripts.js";
import { Tool } from "./tool.js";

/** @param {ShareChart} chart */
function shareChart({ legend, generations, bands }) {
  const title = say("tournament-evolution");
  const frame = { viewBox: `0 0 ${generations} 100`, preserveAspectRatio: "none" };
  const areas = bands.map(({ label, colour, points }) =>
    svg("polygon", { fill: colour, points }, svg("title", {}, label)),
  );
  const ends = [0, say("tournament-generation"), generations].map((end) => h("span", end));
  const key = bands.map(({ label, colour }) => withVariables(h("li", label), { colour }));
  const picture = svg("svg", { ...frame, role: "img", "aria-label": title }, areas);
  const parts = [h("p.faint", legend), picture, h("div.faint", ends), h("ul", key)];
  return h("section.shares", h("h3", title), parts);
}

/** @param {Ranked} ranked */
function draw(ranked) {
  return [
    standingsTable(ranked.measure, ranked.standings),
    ranked.evolution && shareChart(ranked.evolution),
    ...ranked.failures.map(({ name, message }) =>
      notice("bad", say("tournament-failed", { name }), ...explained(message)),
    ),
    ...ranked.notes.map((note) => h("p.faint", note)),
    printsBlock(ranked.prints),
    reportBlock(say("tournament-report"), ranked.page, "report.html"),
    commandBlock(ranked.command),
  ];
}

/** @param {Desk} desk */
export function tournamentPanel(desk) {
  const tool = new Tool(desk);
  const usual = ["std/random", "std/markov", "std/frequency", "std/minimax", "std/optimal"];
  const ticked = [desk.script?.name ?? "", ...usual];
  const entrants = strategyChecks(say("tournament-entrants"), tool.roles, ticked);
  const against = opponentChecks(tool.fields, say("compare-against"));
  tool.fields.onGameChange(entrants.refresh);
  tool.fields.more.append(against.element);
  const generations = numberInput(undefined);
  const evolution = field(say("tournament-generations"), generations);
  const showEvolution = () => (evolution.hidden = tool.fields.game === "hit-and-blow");
  tool.fields.onGameChange(showEvolution);
  showEvolution();
  const request = async () => {
    await saveEverything();
    const evolve = evolution.hidden ? undefined : numberIn(generations);
    return { scripts: entrants.chosen(), against: against.chosen(), evolve, ...tool.request };
  };
  const start = () => tool.runner.start("tournament", request, draw);
  return tool.panel(say("tournament-start"), start, [evolution], [entrants.element]);
}
