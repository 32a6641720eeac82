// Submitting a script, and looking at submitted versions.

/** @import { Checked, Submission } from "../common/types.js" */
import { button, dialog } from "../common/controls.js";
import { download, h } from "../common/dom.js";
import { showTime, words } from "../common/language.js";
import { attempt, notice } from "../common/notices.js";
import { problemCard } from "../common/outputs.js";
import { Runner } from "../common/runner.js";
import { get } from "../common/server.js";
import { paintSource } from "../editor/painter.js";
import { contestChanged, stateBadge } from "./overview.js";

/** @param {{accepted: boolean, keeps_earlier: boolean, checked: Checked}} result */
function draw({ accepted, keeps_earlier, checked }) {
  contestChanged();
  const refused = keeps_earlier ? words.contest.refusedKeeping : words.contest.refused;
  return [
    accepted ? notice("good", words.contest.accepted) : notice("warning", refused),
    ...checked.errors.map((problem) => problemCard(problem, "bad")),
    ...checked.warnings.map((problem) => problemCard(problem, "warning")),
  ];
}

/** @param {string} script */
export function submit(script) {
  const runner = new Runner();
  dialog(words.contest.submitting(script), [runner.element]);
  runner.start("submit", () => ({ script }), draw);
}

/** @param {Submission} submission */
async function showSource({ id, name }) {
  const { text } = await get("submission", { id: String(id) });
  dialog(name, [
    paintSource(text),
    button(words.download, () => download(name, text)),
  ]).classList.add("wide");
}

/** @param {Submission[]} submissions The newest first. */
export function submissionList(submissions) {
  const item = (/** @type {Submission} */ submission) => {
    const { id, name, at, state, problem } = submission;
    const source = button(name, () => attempt(() => showSource(submission)), "link", {
      "data-key": `submission ${id}`,
    });
    const why =
      problem &&
      h(
        "details",
        { open: submission === submissions[0] },
        h("summary", {}, words.contest.why),
        h("pre", {}, problem),
      );
    return h(
      "li",
      {},
      h("div", { class: "row" }, stateBadge(state), source, h("small", {}, showTime(at))),
      why,
    );
  };
  return h("ol", { class: "submissions" }, submissions.map(item));
}
