// The form that each tool has: what to play, the seed, and its button.

/** @import { Child } from "../common/dom.js" */
/** @import { Game } from "../generated.js" */
/** @import { Desk } from "./desk.js" */
import { field, form, numberIn, numberInput } from "../common/controls.js";
import { h } from "../common/dom.js";
import { say } from "../common/language.js";
import { notice } from "../common/notices.js";
import { GAMES, contestFields } from "../common/options.js";
import { Runner } from "../common/runner.js";
import { session } from "../common/server.js";
import { rolesFor } from "../common/strategies.js";

/** Each tool has its own number of games. */
const contestRules = () => ({ ...session.contest?.options, samples: undefined });

export class Tool {
  runner = new Runner();
  #seed = numberInput(undefined);
  fields = contestFields(contestRules(), [field(say("options-seed"), this.#seed)]);
  roles = () => rolesFor(this.fields.game);

  /** The game follows the open script. @param {Desk} desk @param {string} usualSeed */
  constructor(desk, usualSeed = say("options-any-seed")) {
    this.#seed.placeholder = usualSeed;
    let followed = "";
    /** @type {(() => void) | null} */
    let leaveDuels = null;
    const follow = () => {
      const { roles } = desk.inspected;
      if (roles.length === 0 || followed === String(roles)) return;
      followed = String(roles);
      leaveDuels?.();
      const usesItems = roles.some((role) => role.startsWith("on_"));
      leaveDuels = usesItems && !session.contest ? this.fields.playDuelsWithItems() : null;
      const plays = (/** @type {Game} */ game) =>
        rolesFor(game).some((role) => roles.includes(role));
      const games = [this.fields.game, session.contest?.options.game ?? "janken", ...GAMES];
      const game = games.find(plays);
      if (game && game !== this.fields.game) this.fields.game = game;
    };
    desk.addEventListener("opened", () => (followed = ""));
    desk.addEventListener("inspected", follow);
    addEventListener("rules-changed", () => {
      [this.fields.value, followed] = [contestRules(), ""];
      follow();
    });
    follow();
  }

  /** For results that are about the open script, and go with it. @param {Desk} desk @param {string} [intro] */
  clearWithScript(desk, intro) {
    const clear = () => this.runner.reset(intro && notice("plain", intro));
    desk.addEventListener("opened", clear);
    clear();
  }

  get request() {
    return { options: this.fields.value, seed: numberIn(this.#seed) };
  }

  /** @param {string} label @param {() => void} start @param {Child[]} beside @param {Child[]} below */
  panel(label, start, beside = [], below = []) {
    const go = h(below.length > 0 || beside.length > 0 ? "button.primary" : "button", label);
    const first = h("div.fields", this.fields.main, beside, below.length === 0 && go);
    const last = below.length > 0 && h("div.row", go);
    const fields = form(start, "stack.settings", first, below, this.fields.more, last);
    return h("div.stack", fields, this.runner.element);
  }
}
