// The teacher's leaderboard, the final, and the export.

/** @import { Contest } from "../common/types.js" */
import { button, dialog } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { words } from "../common/language.js";
import { attempt, notice } from "../common/notices.js";
import { area, post } from "../common/server.js";
import { contestChanged, follow, heading, leaderboard } from "./overview.js";

/** @param {"start" | "publish" | "reopen"} step */
function take(step) {
  return post("final", { step }).then(contestChanged);
}

/** @param {Contest} contest */
function finalControls({ final, leaderboard: board }) {
  const text = words.final;
  const asking = (
    /** @type {"start" | "reopen"} */ step,
    /** @type {string} */ warning,
    /** @type {string} */ style,
  ) => {
    const ask = () =>
      dialog(text[step], [h("p", {}, warning)], { label: text[step], action: () => take(step) });
    return button(text[step], ask, style, { "data-key": "step" });
  };
  const publish =
    final === "done" && button(text.publish, () => attempt(() => take("publish")), "primary");
  const step =
    final === "none"
      ? asking("start", text.startWarning, "primary")
      : asking("reopen", text.reopenWarning, "");
  const seed = board?.seed !== undefined && h("p", { class: "faint" }, text.seed(board.seed));
  return [
    h("h2", {}, text.title),
    h("p", { class: "faint" }, text.states[final]),
    seed,
    h("div", { class: "row" }, publish, step),
  ];
}

/** @param {() => string} link */
function projectorCard(link) {
  const text = words.projector;
  const showLink = () =>
    dialog(text.otherComputer, [h("p", {}, text.linkHint), h("pre", { class: "command" }, link())]);
  const open = h("a", { class: "button", href: "/projector", target: "_blank" }, text.open);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, text.title),
    h("div", { class: "row" }, open, button(text.otherComputer, showLink, "link")),
  );
}

function exportCard() {
  const text = words.export;
  const result = h("div");
  const write = async () => {
    const { folder, command } = await post("export", {});
    fill(result, notice("good", text.written(folder), h("pre", { class: "command" }, command)));
  };
  const links = [
    h("a", { class: "button", href: `${area}/api/marks.csv` }, text.marks),
    h("a", { class: "button", href: `${area}/api/export.zip` }, text.archive),
    button(text.folder, () => attempt(write)),
  ];
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, text.title),
    h("p", { class: "faint" }, text.about),
    h("div", { class: "row" }, links),
    result,
  );
}

export function resultsView() {
  const [top, trouble, exporting] = [h("div"), h("div"), exportCard()];
  const [board, final] = [
    h("section", { class: "card stack" }),
    h("section", { class: "card stack" }),
  ];
  const element = h("div", { class: "page stack" });
  let projectorLink = "";
  const status = follow(element, (/** @type {Contest & {projector: string}} */ contest) => {
    projectorLink = contest.projector;
    fill(top, heading(contest));
    fill(trouble, contest.trouble && notice("bad", contest.trouble));
    fill(board, leaderboard(contest));
    redraw(final, finalControls(contest));
    exporting.hidden = !contest.leaderboard;
  });
  const side = h(
    "div",
    { class: "stack" },
    final,
    projectorCard(() => projectorLink),
    exporting,
  );
  fill(
    element,
    h("header", { class: "page-head" }, top, status),
    trouble,
    h("div", { class: "columns" }, side, board),
  );
  return element;
}
