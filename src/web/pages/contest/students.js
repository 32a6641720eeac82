// The class: who has submitted, whose script fails, and which scripts are copies.

/** @import { Contest, Submission } from "../common/types.js" */
import { button, checkbox, dialog, field, table, tableRow, textInput } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { showTime, words } from "../common/language.js";
import { attempt, badge, notice } from "../common/notices.js";
import { get, post } from "../common/server.js";
import { contestChanged, follow, stateBadge } from "./overview.js";
import { askForRoster } from "./roster.js";
import { submissionList } from "./submit.js";

/**
 * @typedef {object} Student
 * @property {number} id
 * @property {string} number
 * @property {string} name
 * @property {string} nickname
 * @property {Submission["state"] | "missing"} state
 * @property {number | null} at
 * @property {string[]} same_as
 * @typedef {Contest & {students: Student[]}} Class
 */

/** @param {Student} student @param {() => void} done */
function askToRemove({ id, name }, done) {
  const action = () => post("remove-student", { id }).then(contestChanged).then(done);
  dialog(words.teacher.remove, [h("p", {}, words.teacher.removeWarning(name))], {
    label: words.teacher.remove,
    style: "danger",
    action,
  });
}

/** @param {Student} student */
async function showStudent(student) {
  const { id } = student;
  const details = await get("student", { id: String(id) });
  const [number, name, nickname] = [
    textInput(student.number, { class: "number" }),
    textInput(student.name, { required: true }),
    textInput(student.nickname),
  ];
  const code = h("code", { class: "student-code" }, details.code);
  const renew = async () => {
    code.textContent = (await post("new-code", { id })).code;
    contestChanged();
  };
  const contents = [
    h(
      "div",
      { class: "fields" },
      field(words.roster.number, number),
      field(words.name, name),
      field(words.contest.nickname, nickname),
    ),
    h(
      "div",
      { class: "row" },
      code,
      button(words.teacher.newCode, () => attempt(renew)),
      button(words.teacher.remove, () => askToRemove(student, () => element.close())),
    ),
    details.submissions.length > 0 && submissionList(details.submissions),
  ];
  const action = () =>
    post("edit-student", {
      id,
      student: { number: number.value, name: name.value, nickname: nickname.value },
    }).then(contestChanged);
  const element = dialog(student.name, contents, { label: words.save, action });
}

/** @param {Student} student */
function row(student) {
  const { id, number, name, nickname, state, at, same_as } = student;
  const open = button(name, () => attempt(() => showStudent(student)), "link", { "data-key": id });
  const copies = same_as.length > 0 && badge("warning", words.teacher.sameAs(same_as));
  return tableRow(
    number,
    open,
    nickname,
    stateBadge(state),
    at === null ? "" : showTime(at),
    copies,
  );
}

/** @param {Student[]} students */
function counts(students) {
  const figure = (/** @type {string} */ label, /** @type {(student: Student) => boolean} */ test) =>
    h("div", { class: "figure" }, h("span", {}, label), h("b", {}, students.filter(test).length));
  return [
    figure(words.contest.states.entered, ({ state }) => state === "entered"),
    figure(words.contest.states.missing, ({ state }) => state === "missing"),
    figure(words.teacher.broken, ({ state }) => state === "refused" || state === "failed"),
    figure(words.teacher.copies, ({ same_as }) => same_as.length > 0),
  ];
}

export function studentsView() {
  const text = words.teacher;
  const onlyTrouble = checkbox(text.onlyTrouble);
  const [figures, list] = [h("div", { class: "figures" }), h("div")];
  const card = h("section", { class: "card stack" }, onlyTrouble.element, list);
  const empty = notice("plain", text.noStudents);
  /** @type {Student[]} */
  let students = [];
  const draw = () => {
    const shown = students.filter(
      ({ state, same_as }) =>
        !onlyTrouble.input.checked || state !== "entered" || same_as.length > 0,
    );
    const headings = [
      words.roster.number,
      words.name,
      words.contest.nickname,
      text.state,
      text.submitted,
      text.copies,
    ];
    fill(figures, counts(students));
    redraw(list, table(headings, shown.map(row), "students"));
    [figures.hidden, card.hidden, empty.hidden] = [
      students.length === 0,
      students.length === 0,
      students.length > 0,
    ];
  };
  onlyTrouble.input.addEventListener("change", draw);
  draw();

  const element = h("div", { class: "page stack" });
  const status = follow(element, (/** @type {Class} */ contest) => {
    ({ students } = contest);
    draw();
  });
  const actions = h(
    "div",
    { class: "row" },
    status,
    button(words.roster.add, askForRoster, "primary"),
  );
  fill(
    element,
    h("header", { class: "page-head" }, h("h1", {}, text.students), actions),
    empty,
    figures,
    card,
  );
  return element;
}
