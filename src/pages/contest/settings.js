// The teacher picks the game, the rules, the opponents and the deadline.

/** @import { Settings } from "../generated.js" */
/** @import { Contest } from "./types.js" */
import {
  askFirst,
  button,
  checkbox,
  dangerButton,
  dialog,
  field,
  form,
  textInput,
} from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { say } from "../common/language.js";
import { card, pageHead } from "../common/layout.js";
import { attempt, notice } from "../common/notices.js";
import { contestFields, opponentChecks } from "../common/options.js";
import { Runner } from "../common/runner.js";
import { get, post, session } from "../common/server.js";
import { refreshScripts } from "../common/strategies.js";
import { contestQuery, forContest, goToContest } from "./current.js";
import { contestChanged } from "./overview.js";
import { timeField } from "./time.js";
import { NO_SETTINGS } from "./types.js";
import { hasUnsavedSettings } from "./unsaved.js";

/**
 * @param {Settings} settings
 * @param {number | null} version `null` for a new contest.
 * @param {() => unknown} discard
 */
function settingsForm(settings, version, discard) {
  const placeholder = say("teacher-title-example");
  const title = textInput(settings.title, { class: "long", placeholder });
  const deadline = timeField(say("teacher-deadline"), settings.deadline);
  const late = checkbox(say("teacher-accept-late"), settings.accepts_late);
  const nicknames = checkbox(say("teacher-show-nicknames"), settings.nicknames);
  const fields = contestFields(settings.options);
  const opponents = opponentChecks(fields, say("teacher-opponents"), settings.opponents);
  opponents.element.append(h("small", say("teacher-opponents-hint")));

  const runner = new Runner();
  const entered = () => ({
    title: title.value,
    options: fields.value,
    opponents: opponents.chosen(),
    deadline: deadline.seconds(),
    accepts_late: late.input.checked,
    nicknames: nicknames.input.checked,
  });
  const bar = h(
    "div.save-bar.stack",
    h(
      "div.row",
      h("button.primary", say("save")),
      button(say("teacher-discard"), discard, "if-unsaved"),
      h("b.if-unsaved", { role: "status" }, say("teacher-unsaved")),
      version !== null && h("small", say("teacher-change-hint")),
    ),
    runner.element,
  );
  let stored = JSON.stringify(entered());
  const markUnsaved = () => bar.classList.toggle("unsaved", JSON.stringify(entered()) !== stored);
  let isSaving = false;
  const save = async () => {
    if (isSaving) return;
    isSaving = true;
    const sent = entered();
    const route = version === null ? "new-contest" : forContest("settings");
    await runner.start(
      route,
      () => ({ ...sent, version }),
      (contest) => saved(contest, sent),
    );
    isSaving = false;
  };
  /** @param {{id: number, version: number}} contest @param {object} sent The form may have changed since. */
  const saved = (contest, sent) => {
    stored = JSON.stringify(sent);
    markUnsaved();
    if (version === null) goToContest(contest.id, "#results");
    else ({ version } = contest);
    contestChanged();
    const next = h("a", { href: "#students" }, say("teacher-next-students"));
    return [notice("good", say("teacher-saved"), next)];
  };
  const element = form(
    save,
    "stack",
    card(
      say("nav-contest"),
      h("div.fields", field(say("teacher-title"), title), deadline.element),
      h("small", say("teacher-deadline-hint")),
      late.element,
      nicknames.element,
    ),
    card(say("arena-option-game"), h("div.fields", fields.main), fields.more, opponents.element),
    bar,
  );
  const onEdit = () => {
    const wasSaved = !hasUnsavedSettings();
    // "Saved." is no longer true.
    if (markUnsaved() && wasSaved && !isSaving) runner.reset();
  };
  for (const type of ["input", "change"]) element.addEventListener(type, onEdit);
  return element;
}

function deleteButton() {
  const remove = async () => {
    await post(forContest("remove-contest"), {});
    // There is nothing left to save settings to.
    document.querySelector("main")?.remove();
    location.assign("/teacher");
  };
  return dangerButton(say("teacher-delete-contest"), say("teacher-delete-warning"), remove, "link");
}

function newTokenButton() {
  const label = say("teacher-new-token");
  const renew = async () => {
    const { link } = await post("new-token", {});
    contestChanged();
    dialog(label, [h("p", say("teacher-new-token-done")), h("pre.command", link)]);
  };
  return dangerButton(label, say("teacher-new-token-warning"), renew, "link");
}

export function settingsView() {
  const element = h("div.page.narrow.stack");
  /** @returns {void} */
  const showNew = () =>
    fill(
      element,
      pageHead(say("teacher-new-contest"), button(say("cancel"), showOwn)),
      notice("plain", say("teacher-new-contest-hint")),
      settingsForm(NO_SETTINGS, null, showNew),
    );
  const askForNew = () =>
    hasUnsavedSettings()
      ? askFirst(say("teacher-new-contest"), say("teacher-discard-warning"), showNew)
      : showNew();
  const showOwn = async () => {
    await refreshScripts();
    const { settings, version, contests } = /** @type {Contest} */ (
      await get("contest", contestQuery())
    );
    fill(
      element,
      pageHead(say("teacher-settings"), button(say("teacher-new-contest"), askForNew)),
      !session.is_confined && notice("warning", say("teacher-not-confined")),
      settingsForm(settings, version, showOwn),
      h("footer.row", newTokenButton(), contests.length > 1 && deleteButton()),
    );
  };
  attempt(showOwn);
  return element;
}
