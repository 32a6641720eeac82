// What runs give back: problems, prints, reports, single games and the command that does the same.

/** @import { ExampleGame, Problem, Prints, Qr, Routes, Watched } from "../generated.js" */
/** @import { Path } from "./server.js" */
import { button, dialog, keyedButton } from "./controls.js";
import { download, h, svg, withCode } from "./dom.js";
import { host } from "./host.js";
import { say } from "./language.js";
import { folded, section } from "./layout.js";
import { notice } from "./notices.js";
import { turnList } from "./pegs.js";
import { Runner } from "./runner.js";
import { changeToFolder } from "./strategies.js";

/** @param {Problem} problem @param {"bad" | "warning"} tone @param {(problem: Problem) => void} goTo */
export function problemCard(problem, tone, goTo) {
  const { title, place, help, text } = problem;
  const link = place && button(say("go-to-line", place), () => goTo(problem), "link");
  const whole = h("details", h("summary", say("whole-message")), h("pre", text));
  return notice(tone, title, help && h("p.help", withCode(help)), link, whole);
}

/** @param {Prints} prints */
export function printsBlock({ lines, cut }) {
  if (lines.length === 0) return null;
  const shown = h("pre.prints", { tabindex: 0 }, lines.join("\n"));
  return section(say("prints"), shown, cut && h("small", say("prints-cut")));
}

/** @param {string} command */
export function commandBlock(command) {
  return folded(
    say("same-command"),
    h("pre.command", changeToFolder && `${changeToFolder}\n`, command),
    !changeToFolder && h("small", say("download-first")),
  );
}

/**
 * A page of the kind that `--html` writes, kept apart from this one.
 * @param {string} title
 * @param {string} page
 * @param {"start" | "end"} opensAt For a replay.
 */
export function frame(title, page, opensAt = "start") {
  const element = h("iframe", {
    title,
    src: `${host.frame}#at-${opensAt}`,
    sandbox: "allow-scripts",
    allow: "fullscreen *",
  });
  const handOver = () => element.contentWindow?.postMessage(page, "*");
  element.addEventListener("load", handOver, { once: true });
  return element;
}

/** @param {string} title @param {string} page @param {string} fileName */
export function reportBlock(title, page, fileName) {
  const enlarge = () => dialog(title, [frame(title, page, "end")]).classList.add("wide");
  const actions = [
    button(say("enlarge"), enlarge, "link"),
    button(say("download"), () => download(fileName, page), "link"),
  ];
  return h("section.report", h("div.row", h("h3", title), actions), frame(title, page, "end"));
}

/** @param {string} title @param {Watched | ExampleGame} view */
export function gamePicture(title, view) {
  if (view.kind !== "guessing") return "page" in view && view.page && frame(title, view.page);
  const games = view.guessers.map(({ name, turns }) =>
    h("div", h("h3", name), turnList(view.rules, turns)),
  );
  return h("div.side-by-side", games);
}

/**
 * Plays one game again, and shows it over the page.
 * @template {"watch" | "match"} Route
 * @param {string} title @param {Path<Route>} path @param {Routes[Route]["request"]} request
 */
export function watch(title, path, request) {
  const runner = new Runner();
  const element = dialog(title, [runner.element]);
  element.classList.add("wide");
  element.addEventListener("close", () => runner.stop());
  const draw = (/** @type {Watched} */ watched) => {
    const { index, samples } = watched;
    const next = () => runner.start(path, () => ({ ...request, index: index + 1 }), draw);
    const number = h("small", say("match-number", { number: index + 1, count: samples }));
    const which = h("div.row", number, keyedButton("next", say("next-match"), next, "link"));
    return [samples > 1 && which, gamePicture(title, watched), printsBlock(watched.prints)];
  };
  runner.start(path, () => request, draw);
}

/** @param {Qr | null} qr @param {string} label */
export function qrPicture(qr, label) {
  if (!qr) return null;
  const { size, path } = qr;
  const MARGIN = 4;
  const viewBox = `${-MARGIN} ${-MARGIN} ${size + 2 * MARGIN} ${size + 2 * MARGIN}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": label };
  return svg("svg", attributes, svg("path", { d: path }));
}
