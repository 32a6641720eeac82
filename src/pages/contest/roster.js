// Adding students. The teacher sees the whole file as a table, and can change every guess at it.

/** @import { RosterChoices as Choices, RosterColumn, RosterLine as Line, RosterReading as Reading } from "../generated.js" */
import { checkbox, dialog, field, fileButton, select } from "../common/controls.js";
import { fill, h, redraw } from "../common/dom.js";
import { language, named, say } from "../common/language.js";
import { table } from "../common/layout.js";
import { badge, notice, toast } from "../common/notices.js";
import { post } from "../common/server.js";
import { contestChanged } from "./overview.js";

/** @type {RosterColumn[]} */
const COLUMNS = ["skip", "number", "name", "name_part", "nickname"];
const LOCALES = ["ja", "en-US", "zh-CN", "ko-KR", "ru-RU"];

/** @param {Line} line */
const isRenamed = ({ is_ticked, known_as, student }) =>
  is_ticked && known_as !== null && known_as !== student.name;

/** What the teacher must confirm before anyone is added. @param {Reading} reading */
function questions({ are_columns_doubtful, lines }) {
  const unclear = ["no_number", "repeated", "too_long", "other_role"];
  const doubtful = lines.filter(({ remark }) => remark && unclear.includes(remark));
  const renamed = lines.filter(isRenamed);
  return [
    are_columns_doubtful && say("roster-ask-columns"),
    doubtful.length > 0 && say("roster-ask-rows", { count: doubtful.length }),
    renamed.length > 0 && say("roster-ask-renames", { count: renamed.length }),
  ].filter((question) => question !== false);
}

/** @param {Line} line */
function outcome(line) {
  const { is_ticked, known_as, remark, student } = line;
  const isExpected = remark === "heading" || remark === "above_headings";
  const why = remark && badge(isExpected ? "plain" : "warning", say(`roster-remarks-${remark}`));
  if (!is_ticked) return [why];
  const what = isRenamed(line)
    ? badge("warning", say("roster-renames", { name: known_as ?? "" }))
    : known_as === null
      ? badge("good", say("roster-new"))
      : badge("plain", say("roster-known"));
  return [h("b", `${student.number} ${student.name}`.trim()), " ", what, " ", why];
}

/** @param {Reading} reading @param {(columns: RosterColumn[]) => void} chooseColumns @param {() => void} onTick */
function rosterTable({ table: rows, columns, lines }, chooseColumns, onTick) {
  const heading = (/** @type {string} */ kind, /** @type {number} */ at) => {
    const choose = (/** @type {string} */ chosen) =>
      chooseColumns(
        columns.map((old, index) => (index === at ? /** @type {RosterColumn} */ (chosen) : old)),
      );
    const label = say("roster-column", { number: at + 1 });
    return select(label, named("roster-columns", COLUMNS), kind, choose);
  };
  const row = (/** @type {Line} */ line) => {
    const label = `${say("roster-row", { number: line.row + 1 })} ${line.student.name}`;
    const tick = h("input", { type: "checkbox", checked: line.is_ticked, "aria-label": label });
    tick.disabled = !line.student.name;
    const result = h("td", outcome(line));
    tick.addEventListener("change", () => {
      line.is_ticked = tick.checked;
      fill(result, outcome(line));
      onTick();
    });
    const cell = (/** @type {string} */ kind, /** @type {number} */ at) => {
      const isOwn = at >= line.span[0] && at < line.span[1];
      return h("td", { class: kind === "skip" && "faint" }, isOwn && rows[line.row][at]);
    };
    return h("tr", h("td", tick), result, columns.map(cell));
  };
  const headings = [say("roster-confirm"), say("roster-read-as"), ...columns.map(heading)];
  return table(headings, lines.map(row));
}

class Preview {
  element = h("div.stack.roster-preview");
  #file = new Blob();
  /** @type {Choices} */
  #choices = {};
  /** @type {Promise<Reading> | undefined} */
  #latest;
  #isChecked = checkbox(say("roster-checked"));

  /** @param {Blob} file */
  open(file) {
    this.#file = file;
    this.#choices = language === "ja" ? { locale: "ja" } : {};
    this.#choose({});
  }

  /** Those who are ticked. It fails while a question is open. */
  async students() {
    const reading = await (this.#latest ?? post("roster", this.#file));
    if (questions(reading).length > 0 && !this.#isChecked.input.checked)
      throw new Error(say("roster-check-first"));
    return reading.lines.filter((line) => line.is_ticked).map((line) => line.student);
  }

  /** @param {Choices} changed */
  async #choose(changed) {
    Object.assign(this.#choices, changed);
    const query = new URLSearchParams({ choices: JSON.stringify(this.#choices) });
    const mine = post(`roster?${query}`, this.#file);
    this.#latest = mine;
    this.#isChecked.input.checked = false;
    const contents = await mine.then(
      (reading) => this.#draw(reading),
      (error) => [notice("bad", error)],
    );
    if (this.#latest === mine) redraw(this.element, contents);
  }

  /** @param {Reading} reading */
  #draw(reading) {
    const summary = h("div.stack");
    const summarise = () => {
      const ticked = reading.lines.filter((line) => line.is_ticked);
      const fresh = ticked.filter((line) => line.known_as === null).length;
      const asked = questions(reading);
      const counts = { count: ticked.length, fresh, others: reading.lines.length - ticked.length };
      const warning =
        asked.length > 0 && notice("warning", asked.join(" "), this.#isChecked.element);
      fill(summary, h("p", { role: "status" }, say("roster-found", counts)), warning);
    };
    summarise();
    const sheets = select(
      say("roster-sheet"),
      reading.sheets.map((name, index) => [String(index), name]),
      String(reading.sheet),
      (sheet) => this.#choose({ sheet: Number(sheet), columns: undefined }),
    );
    const encodings = select(
      say("roster-encoding"),
      [["", say("roster-encodings-server")], ...named("roster-encodings", LOCALES)],
      this.#choices.locale ?? "",
      (locale) => this.#choose({ locale: locale || undefined, columns: undefined }),
    );
    return [
      h(
        "div.fields",
        reading.sheets.length > 1 && field(say("roster-sheet"), sheets),
        reading.is_encoding_guessed && field(say("roster-encoding"), encodings),
      ),
      rosterTable(reading, (columns) => this.#choose({ columns }), summarise),
      summary,
    ];
  }
}

export function askForRoster() {
  const placeholder = say("roster-example");
  const pasted = h("textarea", { rows: 4, placeholder, spellcheck: "false" });
  const preview = new Preview();
  pasted.addEventListener("input", () => preview.open(new Blob([pasted.value])));
  const upload = fileButton(say("roster-upload"), { accept: ".csv,.tsv,.txt,.xlsx" }, (file) => {
    pasted.value = "";
    preview.open(file);
  });
  const action = async () => {
    const { added } = await post("students", { students: await preview.students() });
    toast("good", say("roster-added", { count: added }));
    contestChanged();
  };
  const contents = [
    field(say("roster-paste"), pasted, say("roster-hint")),
    h("div.row", upload),
    preview.element,
  ];
  const element = dialog(say("roster-add"), contents, { label: say("roster-confirm"), action });
  element.classList.add("roster");
}
