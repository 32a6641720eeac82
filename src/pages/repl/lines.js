// How the entries of a transcript and their answers look.

/** @import { Problem } from "../generated.js" */
/** @import { Desk } from "../write/desk.js" */
/** @import { Line } from "./transcript.js" */
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";
import { ownScripts } from "../common/strategies.js";
import { paintSource } from "../editor/painter.js";

/** A place in an entry is no line to go to. @param {Desk} desk @param {Problem | null | undefined} problem @param {"bad" | "warning"} tone */
export function card(desk, problem, tone) {
  if (!problem) return null;
  const place = problem.place && ownScripts.includes(problem.place.file) ? problem.place : null;
  return desk.cards([{ ...problem, place }], tone)[0];
}

/** @param {string} code */
export function entryLine(code) {
  const source = paintSource(code);
  // Each entry must not be a stop for the Tab key.
  source.removeAttribute("tabindex");
  return h("div.repl-entry", source);
}

/** @param {Desk} desk @param {Line} line */
export function answerOf(desk, { code, answer, refusal, isStopped, followsEdit }) {
  const printed = answer?.prints.lines.join("\n");
  // An expression that shows nothing would look as if it had not run.
  const isStatement = /^\s*(let|const|import)\b|[;}]\s*$/.test(code);
  const value = answer?.value ?? (answer && !answer.error && !printed && !isStatement && "()");
  const element = h(
    "div.repl-answer",
    followsEdit && h("small", say("repl-changed")),
    answer?.prints.cut && h("small", say("prints-cut")),
    printed && h("pre.printed", printed),
    value && h("pre.value", value),
    card(desk, answer?.error, "bad"),
    answer?.note && notice("warning", answer.note),
    refusal && notice("bad", refusal),
    isStopped && h("small", say("run-stopped")),
  );
  // The log is read out as it grows. Alerts in it would be read again whenever it is shown.
  for (const part of element.querySelectorAll("[role]")) part.removeAttribute("role");
  return element;
}
