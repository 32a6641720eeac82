// Submitting a script, and looking at submitted versions.

/** @import { Child } from "../common/dom.js" */
/** @import { Submission } from "../generated.js" */
/** @import { StudentsContest } from "./types.js" */
import { button, dialog, field, keyedButton, options } from "../common/controls.js";
import { download, fill, h } from "../common/dom.js";
import { say, showTime } from "../common/language.js";
import { badge, notice } from "../common/notices.js";
import { get, pause, post } from "../common/server.js";
import { paintSource } from "../editor/painter.js";
import { contestName, goToContest, shown } from "./current.js";
import { contestChanged, failedBadge, stateBadge } from "./overview.js";

const LOOK_AFTER = 400;

/** @param {Submission} submission @param {StudentsContest} contest */
function verdict({ state, problem, warnings, late }, { submissions }) {
  if (state === "checking") return [notice("plain", say("contest-checking"), h("progress"))];
  if (state === "replaced") return [notice("plain", say("contest-states-replaced"))];
  const keepsEarlier = submissions.some((other) => other.state === "entered");
  return [
    state === "entered"
      ? notice("good", say("contest-accepted"))
      : notice("warning", keepsEarlier ? say("contest-refused-keeping") : say("contest-refused")),
    late && notice("warning", say("contest-submitted-late")),
    problem && notice("bad", problem),
    ...warnings.map((warning) => notice("warning", warning)),
  ];
}

/** The server has it from the moment that it answers, so the dialog may be closed. @param {string} script @param {string} contest */
async function send(script, contest) {
  const result = h("div.stack", h("progress"));
  const element = dialog(say("contest-submitting", { name: script }), [result]);
  try {
    const { id } = await post(`submit?contest=${contest}`, { script });
    fill(result, notice("plain", say("contest-checking"), h("progress")));
    if (contest !== shown.contest) element.addEventListener("close", () => goToContest(contest));
    for (let state = "checking"; element.open && state === "checking";) {
      await pause(LOOK_AFTER);
      const asked = get("contest", { contest }).catch(() => null);
      const news = /** @type {StudentsContest | null} */ (await asked);
      const submission = news?.submissions.find((one) => one.id === id);
      if (news && submission) fill(result, verdict(submission, news));
      state = submission?.state ?? state;
    }
    contestChanged();
  } catch (error) {
    fill(result, notice("bad", error));
  }
}

/** It asks which contest is meant, unless this page's is the only one that is open. @param {string} script */
export async function submit(script) {
  const { contests } = await get("session");
  const open = contests.filter((contest) => contest.open).map(({ id }) => String(id));
  if (open.every((id) => id === shown.contest)) return send(script, shown.contest);
  /** @type {[string, string][]} */
  const choices = open.map((id) => [id, contestName(contests, Number(id))]);
  const which = h("select", options(choices, shown.contest));
  dialog(say("contest-submitting", { name: script }), [field(say("contest-which"), which)], {
    label: say("contest-submit"),
    action: () => void send(script, which.value),
  });
}

/** @param {Submission} submission */
async function showSource({ id, name }) {
  const { text } = await get("submission", { id: String(id) });
  const save = button(say("download"), () => download(name, text));
  dialog(name, [paintSource(text), save]).classList.add("wide");
}

/**
 * @param {Submission[]} submissions The newest first.
 * @param {(submission: Submission) => Child} [control] One more thing in each row.
 */
export function submissionList(submissions, control) {
  const item = (/** @type {Submission} */ submission) => {
    const { id, name, at, state, late, problem, failed_matches } = submission;
    const source = keyedButton(`submission ${id}`, name, () => showSource(submission), "link");
    const why =
      problem &&
      h(
        "details",
        { open: submission === submissions[0] || state === "entered" },
        h("summary", say("contest-why")),
        failed_matches > 0 && h("small", say("contest-forfeit-rule")),
        notice("plain", problem),
      );
    const badges = [
      stateBadge(state),
      failedBadge(failed_matches),
      late && badge("warning", say("contest-late")),
    ];
    const time = h("small.time", showTime(at));
    return h("li", h("div.row", badges, source, control?.(submission), time), why);
  };
  return h("ol.submissions", submissions.map(item));
}
