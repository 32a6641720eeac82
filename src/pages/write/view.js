// The page on which scripts are written: the editor on one side, and tools on the other.

/** @import { Choices } from "../common/controls.js" */
/** @import { OpenScript } from "./open-script.js" */
import { button, options, tabs } from "../common/controls.js";
import { download, each, fill, h } from "../common/dom.js";
import { isStatic } from "../common/host.js";
import { say } from "../common/language.js";
import { attempt } from "../common/notices.js";
import { GAMES } from "../common/options.js";
import { poll, session } from "../common/server.js";
import { onScriptsChange, ownScripts, refreshScripts } from "../common/strategies.js";
import { lookAtRules } from "../contest/current.js";
import { submit } from "../contest/submit.js";
import { Repl } from "../repl/view.js";
import { comparePanel } from "./compare.js";
import { Desk } from "./desk.js";
import { askForNew, askToDelete, askToRename, startingText } from "./files.js";
import { followLinks, showLink } from "./link.js";
import { fetchApi, referencePanel } from "./reading.js";
import { createLike, editedScripts } from "./scripts.js";
import { tournamentPanel } from "./tournament.js";
import { downloadAll, uploadButton } from "./transfer.js";
import { tryPanel } from "./try.js";
import { tunePanel } from "./tune.js";
import { Tutorial } from "./tutorial.js";

const desk = new Desk();

/** @param {OpenScript} script */
function open(script) {
  desk.show(script);
  // A dialog that closes hands the focus back to its button first.
  setTimeout(() => desk.editor.focus());
}

function scriptSelect() {
  const select = h("select", { "aria-label": say("scripts-own") });
  let listed = "";
  const refresh = () => {
    const shown = desk.opening?.name ?? desk.script?.name;
    const edited = editedScripts();
    const names = new Set([...ownScripts, ...edited.map(({ name }) => name)]);
    if (shown) names.add(shown);
    const isStuck = (/** @type {string} */ name) =>
      edited.some((script) => script.name === name && (script.conflict || script.trouble));
    /** @type {Choices} */
    const choices = [...names].map((name) => [
      name,
      isStuck(name) ? `${name} (${say("scripts-unsaved")})` : name,
    ]);
    // Touching the list would disturb a person who has it open.
    if (listed === JSON.stringify([choices, shown])) return;
    listed = JSON.stringify([choices, shown]);
    fill(select, options(choices));
    select.value = shown ?? "";
  };
  onScriptsChange(refresh);
  desk.addEventListener("state", refresh);
  select.addEventListener("focus", () => attempt(refreshScripts));
  select.addEventListener("change", () => attempt(() => desk.open(select.value)));
  return select;
}

function fileMenu() {
  const items = [
    button(say("scripts-rename"), () => desk.script && askToRename(desk.script)),
    uploadButton(open),
    button(say("download"), () => desk.script && download(desk.script.name, desk.script.text)),
    button(say("scripts-download-all"), downloadAll),
    // A server's address would lead nobody else to the studio.
    isStatic && button(say("link-share"), () => desk.script && showLink(desk.script)),
    button(say("scripts-delete"), () => desk.script && askToDelete(desk.script)),
  ];
  const summary = h("summary", say("scripts-menu"));
  const menu = h("details.menu", summary, h("div", items));
  const close = () => {
    menu.open = false;
    summary.focus();
  };
  // Before the item acts, so that its dialog hands the focus back to the menu.
  menu.lastChild?.addEventListener("click", close, true);
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  return menu;
}

/** @param {Tutorial} tutorial */
function welcome(tutorial) {
  const games =
    session.contest && session.student ? [session.contest.options.game ?? "janken"] : GAMES;
  const start = async (/** @type {string} */ game) =>
    open(await createLike("mine", await startingText(`template/${game}`)));
  const cards = games.map((game) => {
    const label = [h("b", say(`games-${game}`)), h("span", say(`welcome-${game}`))];
    return button(label, () => start(game), "starter");
  });
  const learn = [h("b", say("reading-tutorial")), h("span", say("welcome-tutorial"))];
  cards.unshift(button(learn, () => tutorial.begin(), "starter"));
  const others = [button(say("welcome-from-built-in"), () => askForNew(open)), uploadButton(open)];
  const intro = [h("h1", say("welcome-title")), h("p.faint", say("welcome-text"))];
  return h("div.welcome.stack", { hidden: true }, intro, cards, h("div.row", others));
}

/** @param {() => void} tryIt */
function workArea(tryIt) {
  const history = (/** @type {"undo" | "redo"} */ command, /** @type {string} */ sign) =>
    button(sign, () => desk.editor.history(command), "quiet icon", {
      "aria-label": say(`editor-${command}`),
      title: say(`editor-${command}`),
    });
  const submitButton =
    session.student && button(say("contest-submit"), async () => submit(await desk.saved()));
  const files = [scriptSelect(), button(say("scripts-new"), () => askForNew(open)), fileMenu()];
  const go = button(say("try-button"), tryIt, "primary go");
  const actions = [history("undo", "↶"), history("redo", "↷"), submitButton, go];
  const toolbar = h("div.toolbar", each("div.row", [files, actions]));
  const footer = h("footer", desk.status, h("span", { id: "editor-keys" }, say("editor-keys")));
  const parts = [toolbar, desk.banner, desk.editor.element, desk.problems, footer];
  return h("div.work", { hidden: true }, parts);
}

export function writeView() {
  const tutorial = new Tutorial(desk, open, () => reveal("tutorial"));
  const repl = new Repl(desk);
  const trying = tryPanel(desk, tutorial, (failed) => {
    tools.select("repl");
    repl.inspect(failed);
  });
  const tools = tabs([
    { id: "try", label: say("try-tab"), build: () => trying },
    { id: "repl", label: say("repl-tab"), build: () => repl.element },
    { id: "compare", label: say("compare-tab"), build: () => comparePanel(desk) },
    { id: "tournament", label: say("tournament-tab"), build: () => tournamentPanel(desk) },
    { id: "tune", label: say("tune-tab"), build: () => tunePanel(desk) },
    { id: "api", label: say("reading-api"), build: referencePanel },
    { id: "tutorial", label: say("reading-tutorial"), build: () => tutorial.element },
  ]);
  const side = h("section.tools", tools.list, tools.panels);
  const reveal = (/** @type {string} */ tab) => {
    tools.select(tab);
    side.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const tryIt = () => {
    reveal("try");
    trying.querySelector("form")?.requestSubmit();
  };
  const [work, empty] = [workArea(tryIt), welcome(tutorial)];
  const element = h("div.write", h("section.desk", work, empty), side);

  desk.addEventListener("state", () => {
    [work.hidden, empty.hidden] = [desk.isEmpty, !desk.isEmpty];
  });
  element.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") tryIt();
    else desk.script?.sync();
  });
  tools.select("try");
  const learnApi = async () => {
    // Completion does without it until the next look.
    desk.editor.completion.api = await fetchApi().catch(() => []);
  };
  poll(element, () => desk.refresh());
  poll(element, learnApi);
  // The desk says when the server is out of reach.
  if (session.contest) poll(element, () => lookAtRules().catch(() => {}));
  if (isStatic) followLinks(open);
  return element;
}
