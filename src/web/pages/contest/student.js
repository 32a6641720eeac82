// The contest as a student sees it: submitting, the leaderboard, and their own matches.

/** @import { Contest, Estimate, Submission } from "../common/types.js" */
import { button, field, form, options, table, tableRow, textInput } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { showMean, words } from "../common/language.js";
import { attempt, toast } from "../common/notices.js";
import { watch } from "../common/outputs.js";
import { post } from "../common/server.js";
import { chart } from "../common/standings.js";
import { edits, onScriptsChange, ownScripts, refreshScripts } from "../common/strategies.js";
import { contestChanged, follow, heading, leaderboard } from "./overview.js";
import { submissionList, submit } from "./submit.js";

/** @typedef {Estimate & {key: string, name: string}} Met */
/** @typedef {Contest & {nickname: string, submissions: Submission[], matches: Met[]}} Own */

/** @param {Own} contest */
function matches({ leaderboard: board, matches: met }) {
  const title = h("h2", {}, words.contest.yourMatches);
  if (!board?.rows.some((row) => row.own && row.place))
    return [title, h("p", { class: "faint" }, words.contest.noMatches)];
  if (met.length === 0)
    return [
      title,
      button(words.try.oneGame, () => watch(words.try.oneGame, "match", { keys: [] })),
    ];
  const draw = chart(board.game, met);
  const row = (/** @type {Met} */ opponent) => {
    const replay = () => watch(words.try.against(opponent.name), "match", { keys: [opponent.key] });
    const more = { "aria-label": `${words.watch}: ${opponent.name}`, "data-key": opponent.key };
    return tableRow(
      "",
      opponent.name,
      showMean(board.game, opponent.mean),
      draw(opponent),
      button(words.watch, replay, "link", more),
    );
  };
  return [
    title,
    table(["", words.opponent, words.means[board.game], "", ""], met.map(row), "standings"),
  ];
}

function submitForm() {
  const script = h("select", { required: true });
  const list = () =>
    fill(
      script,
      options(
        ownScripts.map((name) => [name, name]),
        script.value,
      ),
    );
  onScriptsChange(list);
  list();
  attempt(refreshScripts);
  const send = () => attempt(() => edits.save().then(() => submit(script.value)));
  return form(
    send,
    { class: "fields" },
    field(words.contest.script, script),
    h("button", { class: "primary" }, words.contest.submit),
  );
}

/** @param {HTMLInputElement} input */
function nicknameForm(input) {
  const save = async () => {
    await post("nickname", { nickname: input.value });
    toast("good", words.scripts.saved);
    contestChanged();
  };
  return form(
    () => attempt(save),
    { class: "fields" },
    field(words.contest.nickname, input),
    h("button", {}, words.save),
  );
}

export function studentView() {
  const nickname = textInput();
  const [submitting, naming] = [submitForm(), nicknameForm(nickname)];
  const [top, history, board, own] = [
    h("div"),
    h("div"),
    h("section", { class: "card stack" }),
    h("section", { class: "card stack" }),
  ];
  const entry = h(
    "section",
    { class: "card stack" },
    h("h2", {}, words.contest.yourEntry),
    submitting,
    history,
    naming,
  );
  const element = h("div", { class: "page stack" });
  const status = follow(element, (/** @type {Own} */ contest) => {
    fill(top, heading(contest));
    submitting.hidden = !contest.open;
    naming.hidden = !contest.settings.nicknames;
    nickname.defaultValue = contest.nickname;
    const { submissions } = contest;
    redraw(
      history,
      submissions.length > 0
        ? submissionList(submissions)
        : h("p", { class: "faint" }, words.contest.notSubmitted),
    );
    fill(board, leaderboard(contest));
    redraw(own, matches(contest));
  });
  fill(
    element,
    h("header", { class: "page-head" }, top, status),
    h("div", { class: "columns" }, h("div", { class: "stack" }, entry, own), board),
  );
  return element;
}
