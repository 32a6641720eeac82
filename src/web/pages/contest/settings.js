// The teacher picks the game, the rules, the opponents and the deadline.

/** @import { Contest } from "../common/types.js" */
import { checkbox, field, form, numberIn, numberInput, textInput } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { words } from "../common/language.js";
import { attempt, notice } from "../common/notices.js";
import { OptionFields } from "../common/options.js";
import { Runner } from "../common/runner.js";
import { get } from "../common/server.js";
import { refreshScripts, rolesFor, strategyChecks } from "../common/strategies.js";
import { contestChanged } from "./overview.js";

/** As a field for a local date and time holds it. @param {number | null} seconds */
function localTime(seconds) {
  if (seconds === null) return "";
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

/** @param {Contest} contest */
function settingsForm({ settings }) {
  const text = words.teacher;
  const title = textInput(settings.title, { class: "long", placeholder: text.titleExample });
  const deadline = h("input", { type: "datetime-local", value: localTime(settings.deadline) });
  const nicknames = checkbox(text.showNicknames, settings.nicknames);
  const seconds = numberInput(settings.seconds_each, 300);
  const fields = new OptionFields(settings.options, { game: true, amounts: true }, [
    field(text.secondsEach, seconds),
  ]);
  const opponents = strategyChecks(text.opponents, () => rolesFor(fields.game), settings.opponents);
  const opponentsPart = h(
    "div",
    { class: "stack" },
    opponents.element,
    h("small", {}, text.opponentsHint),
  );
  const followGame = () => {
    opponents.refresh();
    opponentsPart.hidden = fields.game === "hit-and-blow";
  };
  fields.onGameChange(followGame);
  followGame();

  const runner = new Runner();
  const request = () => ({
    title: title.value,
    options: fields.value,
    opponents: opponentsPart.hidden ? [] : opponents.chosen(),
    deadline: deadline.value ? Math.floor(new Date(deadline.value).getTime() / 1000) : null,
    nicknames: nicknames.input.checked,
    seconds_each: numberIn(seconds),
  });
  const saved = () => {
    contestChanged();
    return [notice("good", text.saved, h("a", { href: "#students" }, text.nextStudents))];
  };
  const card = (/** @type {string} */ name, /** @type {HTMLElement[]} */ ...parts) =>
    h("section", { class: "card stack" }, h("h2", {}, name), parts);
  return form(
    () => runner.start("settings", request, saved),
    { class: "stack" },
    card(
      words.nav.contest,
      h("div", { class: "fields" }, field(text.title, title), field(text.deadline, deadline)),
      h("small", {}, text.deadlineHint),
      nicknames.element,
    ),
    card(
      words.options.game,
      h("div", { class: "fields" }, fields.main),
      fields.more,
      opponentsPart,
    ),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary" }, words.save),
      h("small", {}, text.changeHint),
    ),
    runner.element,
  );
}

export function settingsView() {
  const element = h("div", { class: "page narrow stack" });
  attempt(async () => {
    await refreshScripts();
    const contest = await get("contest");
    fill(
      element,
      h("h1", {}, words.teacher.settings),
      !contest.confined && notice("warning", words.teacher.notConfined),
      settingsForm(contest),
    );
  });
  return element;
}
