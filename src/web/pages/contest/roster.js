// Adding students from a roster, which the teacher sees as it was read before anyone is added.

import { dialog, field, fileButton, table, tableRow } from "../common/controls.js";
import { fill, h } from "../common/dom.js";
import { words } from "../common/language.js";
import { badge, notice, toast } from "../common/notices.js";
import { post } from "../common/server.js";
import { contestChanged } from "./overview.js";

/** @typedef {{number: string, name: string, nickname: string}} Listed */
/** @typedef {{students: Listed[], known: boolean[], left_out: string[]}} Roster */

/** @param {Roster} roster */
function preview({ students, known, left_out }) {
  const text = words.roster;
  const row = (/** @type {Listed} */ { number, name, nickname }, /** @type {number} */ index) =>
    tableRow(
      number,
      name,
      nickname,
      known[index] ? badge("plain", text.known) : badge("good", text.new),
    );
  return [
    h("p", { role: "status" }, text.found(students.length, known.filter((is) => !is).length)),
    left_out.length > 0 && notice("warning", text.leftOut(left_out.join(" / "))),
    table([text.number, words.name, words.contest.nickname, ""], students.map(row)),
  ];
}

export function askForRoster() {
  const pasted = h("textarea", { rows: 6, placeholder: words.roster.example, spellcheck: "false" });
  const shown = h("div", { class: "stack roster-preview" });
  /** @type {Promise<Roster> | undefined} */
  let latest;
  const read = async (/** @type {Blob} */ file) => {
    const mine = post("roster", file);
    latest = mine;
    const contents = await mine.then(preview, (error) => notice("bad", error));
    if (latest === mine) fill(shown, contents);
  };
  pasted.addEventListener("input", () => read(new Blob([pasted.value])));

  const action = async () => {
    const roster = await (latest ?? post("roster", new Blob()));
    const { added } = await post("students", { students: roster.students });
    toast("good", words.roster.added(added));
    contestChanged();
  };
  const upload = h(
    "div",
    { class: "row" },
    fileButton(words.roster.upload, ".csv,.tsv,.txt", read),
  );
  dialog(words.roster.add, [field(words.roster.paste, pasted, words.roster.hint), upload, shown], {
    label: words.roster.confirm,
    action,
  });
}
