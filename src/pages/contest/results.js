// The teacher's leaderboard, the final, and the export.

/** @import { Contest, TeachersContest } from "./types.js" */
import { button, checkbox, dialog, keyedButton } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { area } from "../common/host.js";
import { say } from "../common/language.js";
import { card } from "../common/layout.js";
import { explained, notice } from "../common/notices.js";
import { post } from "../common/server.js";
import { forContest, shown } from "./current.js";
import { contestChanged, follow, heading, leaderboard } from "./overview.js";
import { hasUnsavedSettings, unsavedNotice } from "./unsaved.js";

/** @param {{step: "start" | "publish" | "reopen", keeps_seed?: boolean}} step */
async function take(step) {
  await post(forContest("final"), step);
  shown.final = null;
  contestChanged();
}

/** @param {Contest} contest */
function finalControls({ final, finals, leaderboard: board }) {
  const sameSeed = checkbox(say("final-same-seed"));
  /** @param {"start" | "publish" | "reopen"} step @param {string} label @param {string} warning */
  const asking = (step, label, warning, style = "") => {
    const contents = () => [
      step !== "reopen" && hasUnsavedSettings() && unsavedNotice(say("teacher-unsaved-final")),
      h("p", warning),
      step === "start" && finals.length > 0 && sameSeed.element,
    ];
    const action = () => take({ step, keeps_seed: sameSeed.input.checked });
    return keyedButton(step, label, () => dialog(label, contents(), { label, action }), style);
  };
  const steps = {
    none: () => [asking("start", say("final-start"), say("final-start-warning"), "primary")],
    playing: () => [asking("reopen", say("final-reopen"), say("final-discard-warning"))],
    done: () => [
      asking("publish", say("final-publish"), say("final-publish-warning"), "primary"),
      ...steps.playing(),
    ],
    published: () => [
      asking("start", say("final-correct"), say("final-correct-warning")),
      asking("reopen", say("final-reopen"), say("final-reopen-warning")),
    ],
  };
  return [
    h("h2", say("final-title")),
    h("p.faint", say(`final-states-${final}`)),
    typeof board?.seed === "number" && h("p.faint", say("final-seed", { seed: board.seed })),
    h("div.row", steps[final]()),
  ];
}

/** @param {TeachersContest} contest */
function troubles({ trouble, failed_opponents }) {
  const failed = failed_opponents.map(({ name, matches, problem }) =>
    notice("warning", say("teacher-opponent-failed", { name, matches }), ...explained(problem)),
  );
  return [trouble && notice("bad", say("teacher-retrying"), h("pre", trouble)), ...failed];
}

/** @param {() => string} link */
function projectorCard(link) {
  const label = say("projector-other-computer");
  const showLink = () =>
    dialog(label, [h("p", say("projector-link-hint")), h("pre.command", link())]);
  const href = forContest("/projector");
  const open = h("a.button", { href, target: "_blank" }, say("projector-open"));
  return card(say("projector-title"), h("div.row", open, button(label, showLink, "link")));
}

/** @param {Contest} contest @param {HTMLElement} result */
function exportControls(contest, result) {
  const write = async () => {
    const { folder, command } = await post(forContest("export"), {}, 120_000);
    fill(result, notice("good", say("export-written", { folder }), h("pre.command", command)));
  };
  const link = (/** @type {string} */ file, /** @type {string} */ label) =>
    h("a.button", { href: forContest(`${area}/api/${file}`), "data-key": file }, label);
  const links = [
    link("marks.csv", say("export-marks")),
    contest.contests.length > 1 && link("all-marks.csv", say("export-all-marks")),
    isSecureContext && link("export.zip", say("export-archive")),
    keyedButton("folder", say("export-folder"), write),
  ];
  return [
    h("h2", say("export-title")),
    h("p.faint", say("export-about")),
    h("div.row", links),
    !isSecureContext && h("small", say("export-no-archive")),
    result,
  ];
}

export function resultsView() {
  const [top, trouble, exported] = [h("div"), h("div.stack"), h("div")];
  const [board, final, exporting] = [1, 2, 3].map(() => h("section.card.stack"));
  const element = h("div.page.stack");
  let projectorLink = "";
  const status = follow(element, (/** @type {TeachersContest} */ contest) => {
    projectorLink = `${contest.projector}&contest=${contest.id}`;
    fill(top, heading(contest));
    fill(trouble, troubles(contest));
    redraw(board, leaderboard(contest));
    redraw(final, finalControls(contest));
    redraw(exporting, exportControls(contest, exported));
    exporting.hidden = !contest.leaderboard;
  });
  const projector = projectorCard(() => projectorLink);
  const columns = h("div.columns", h("div.stack", final, projector, exporting), board);
  element.append(h("header.page-head", top, status), trouble, columns);
  return element;
}
