// What everyone sees of a contest: its terms, the time left and the leaderboard.

/** @import { Child } from "../common/dom.js" */
/** @import { Contest, Standing, Submission } from "../common/types.js" */
import { fill, h } from "../common/dom.js";
import { showTime, words } from "../common/language.js";
import { badge, notice } from "../common/notices.js";
import { describeOptions } from "../common/options.js";
import { showProgress } from "../common/runner.js";
import { get, poll } from "../common/server.js";
import { standingsTable } from "../common/standings.js";
import { shortName } from "../common/strategies.js";

/**
 * Keeps asking for the contest, and draws it when it has changed. `status` holds what changes
 * without it: the time left, the progress of the matches, and a lost connection.
 * @param {HTMLElement} element
 * @param {(contest: any) => void} draw
 */
export function follow(element, draw) {
  const status = h("div", { class: "row contest-status" });
  /** @type {Contest | undefined} */
  let known;
  const look = async () => {
    try {
      const news = await get("contest", { since: known?.revision ?? "" });
      const contest = { ...known, ...news };
      if (contest.revision !== known?.revision) draw(contest);
      known = contest;
      fill(status, timeLeft(contest), updating(contest));
    } catch (error) {
      fill(status, notice("warning", error));
    }
  };
  poll(element, look);
  element.addEventListener("shown", look);
  addEventListener("contest-changed", look);
  return status;
}

/** Has every view look at the contest at once. */
export function contestChanged() {
  dispatchEvent(new Event("contest-changed"));
}

/** By the server's clock, which is the one that counts. @param {Contest} contest */
function timeLeft({ open, now, settings: { deadline } }) {
  if (!open) return badge("plain", words.contest.closed);
  if (deadline === null) return badge("good", words.contest.open);
  const minutes = Math.ceil((deadline - now) / 60);
  const text =
    minutes <= 180 ? words.contest.minutesLeft(minutes) : words.contest.until(showTime(deadline));
  return badge(minutes <= 10 ? "warning" : "good", text);
}

/** @param {Contest} contest */
function updating(contest) {
  if (!contest.updating) return null;
  const label = contest.final === "playing" ? words.contest.playingFinal : words.contest.updating;
  const bar = h("progress", { "aria-label": label });
  showProgress(bar, contest.updating);
  return h("span", { class: "row faint" }, label, bar);
}

/** @param {Contest} contest */
export function heading({ settings: { title, options, opponents } }) {
  const isMet = options.game !== "hit-and-blow";
  const field =
    opponents.length > 0
      ? words.contest.against(opponents.map(shortName).join(", "))
      : words.contest.roundRobin;
  const terms = [describeOptions(options), isMet && field].filter(Boolean).join(" · ");
  return [h("h1", {}, title || words.nav.contest), h("p", { class: "faint" }, terms)];
}

/** @param {Contest} contest @param {(row: Standing) => Child} [last] */
export function leaderboard({ leaderboard: board }, last) {
  const title = h(
    "h2",
    {},
    board?.is_final ? words.contest.finalStandings : words.contest.leaderboard,
  );
  if (!board?.rows.length) return [title, h("p", { class: "faint" }, words.contest.noEntrants)];
  return [title, standingsTable(board.game, board.rows, last)];
}

/** @param {Submission["state"] | "missing"} state */
export function stateBadge(state) {
  const tones = /** @type {const} */ ({
    entered: "good",
    replaced: "plain",
    refused: "bad",
    failed: "bad",
    missing: "warning",
  });
  return badge(tones[state], words.contest.states[state]);
}
