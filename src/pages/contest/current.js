// Which of the class's contests a page is about. The address names it, so each tab has its own.

/** @import { ContestSummary } from "../generated.js" */
import { options } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { say } from "../common/language.js";
import { toast } from "../common/notices.js";
import { get, session } from "../common/server.js";

/** The query that names this page's contest, and the published final that is being looked at. */
export const shown = { contest: "", final: /** @type {number | null} */ (null) };

/** @returns {Record<string, string>} */
export function contestQuery() {
  return { contest: shown.contest, ...(shown.final ? { final: String(shown.final) } : {}) };
}

/** @template {string} Route @param {Route} route @returns {`${Route}?${string}`} */
export function forContest(route) {
  return `${route}?${new URLSearchParams(contestQuery())}`;
}

/** Tells the studio's tools if the teacher has changed the rules. */
export async function lookAtRules() {
  const { contest } = await get("session", contestQuery());
  if (JSON.stringify(contest?.options) === JSON.stringify(session.contest?.options)) return;
  session.contest = contest;
  dispatchEvent(new Event("rules-changed"));
  toast("warning", say("contest-rules-changed"));
}

/** @param {number | string} id @param {string} [view] */
export function goToContest(id, view = location.hash) {
  location.assign(`${location.pathname}?contest=${id}${view}`);
}

/** @param {ContestSummary[]} contests @param {number} id */
export function contestName(contests, id) {
  const index = contests.findIndex((contest) => contest.id === id);
  return contests[index]?.title || say("contest-numbered", { number: index + 1 });
}

const select = h("select.contests", { "aria-label": say("contest-which"), hidden: true });
select.addEventListener("change", () => {
  goToContest(select.value);
  // Someone with unsaved changes may choose to stay.
  select.value = shown.contest;
});

/** @param {ContestSummary[]} contests */
export function listContests(contests) {
  const choices = contests.map(({ id }) => [String(id), contestName(contests, id)]);
  if (select.dataset.listed === String(choices)) return;
  select.dataset.listed = String(choices);
  fill(select, options(/** @type {[string, string][]} */ (choices), shown.contest));
  select.hidden = contests.length < 2;
}

/** For the bar. It shows once there are two contests. */
export function contestSelect() {
  listContests(session.contests ?? []);
  return select;
}
