// The teacher's pages.

import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { showShell } from "../common/shell.js";
import { signOutButton } from "./account.js";
import { contestSelect, forContest } from "./current.js";
import { resultsView } from "./results.js";
import { settingsView } from "./settings.js";
import { sheetView } from "./sheet.js";
import { studentsView } from "./students.js";
import { guardSettings } from "./unsaved.js";

export function show() {
  const views = [
    { id: "settings", label: say("teacher-settings"), build: settingsView },
    { id: "students", label: say("teacher-students"), build: studentsView },
    { id: "codes", label: say("teacher-codes"), build: sheetView },
    { id: "results", label: say("teacher-results"), build: resultsView },
  ];
  const studio = h("a", { href: forContest("/studio") }, say("nav-studio"));
  showShell(views, [contestSelect(), studio, signOutButton()]);
  guardSettings();
}
