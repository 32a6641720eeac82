// The studio: for whoever started the server, and with the contest added, for a student.

import { h } from "./common/dom.js";
import { words } from "./common/language.js";
import { post, session } from "./common/server.js";
import { button } from "./common/controls.js";
import { attempt } from "./common/notices.js";
import { showShell } from "./common/shell.js";
import { edits } from "./common/strategies.js";
import { studentView } from "./contest/student.js";
import { playView } from "./play/view.js";
import { writeView } from "./write/view.js";

async function signOut() {
  await edits.save();
  await post("sign-out", {});
  sessionStorage.clear();
  location.assign("/");
}

export function show() {
  const views = [
    { id: "write", label: words.nav.write, build: writeView },
    { id: "play", label: words.nav.play, build: playView },
  ];
  if (session.student) {
    const contest = { id: "contest", label: words.nav.contest, build: studentView };
    const who = h("span", { class: "who" }, session.student);
    showShell(
      [...views, contest],
      [who, button(words.nav.signOut, () => attempt(signOut), "quiet")],
    );
  } else {
    showShell(views, session.contest ? [h("a", { href: "/teacher" }, words.nav.teacher)] : []);
  }
}
