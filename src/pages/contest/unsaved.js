// Settings that the teacher has changed and not saved. The form stays as it is behind other views.

import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";

/** It asks the page, so a form that has been taken away no longer counts. */
export function hasUnsavedSettings() {
  return document.querySelector(".save-bar.unsaved") !== null;
}

/** @param {string} text */
export function unsavedNotice(text) {
  const link = h("a", { href: "#settings" }, say("teacher-to-settings"));
  link.addEventListener("click", () => link.closest("dialog")?.close());
  return notice("warning", text, link);
}

/** Warns above the other views, and before the page is left. */
export function guardSettings() {
  const reminder = h("div.unsaved-reminder.screen-only", unsavedNotice(say("teacher-unsaved")));
  document.querySelector("main")?.prepend(reminder);
  addEventListener("beforeunload", (event) => hasUnsavedSettings() && event.preventDefault());
}
