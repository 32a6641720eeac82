// Games over a bad connection.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { anotherTab } from "./editor.js";
import { FATES, disturb, hold } from "./network.js";
import { open, sandbox, scratch, serve } from "./support.js";

const settled = (page) => page.locator(".board[aria-busy=false]:visible").waitFor();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const rounds = (page, count) => page.getByText(new RegExp(`^${count} rounds?,`)).waitFor();

/** Starts a game with seed 5. */
async function table(t, mode, choices, files = {}) {
  const folder = scratch(t, files);
  const server = await serve(t, folder);
  const page = await open(t, `${server.link}#play/${mode}`);
  await page.clock.install();
  await settled(page);
  for (const [name, value] of Object.entries(choices)) {
    if (value === true) await page.getByLabel(name).check();
    else await page.getByRole("combobox", { name }).selectOption(value);
  }
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("5");
  const answered = page.waitForResponse("**/api/play");
  await button(page, "New game").click();
  await answered;
  await settled(page);
  return { page, folder, server };
}

/** Requests meet each fate in turn. Returns a function that makes a move with a double tap. */
async function overBadConnection(page) {
  const fates = Object.keys(FATES)
    .reverse()
    .flatMap((fate) => (/[dD]elayed|Late|answered/.test(fate) ? [fate] : [fate, "delayed"]));
  let [count, tapping] = [0, null];
  await disturb(page, async (route) => {
    await tapping;
    return route === "play" ? fates[count++ % fates.length] : "answered";
  });
  return async (scope, ...names) => {
    for (const name of names.slice(0, -1)) await button(scope, name).click();
    await (tapping = button(scope, names.at(-1)).dblclick());
    await settled(page);
  };
}

/** Runs the command that the page shows, with these lines typed at its prompts. */
async function atThePrompt({ page, folder }, lines, ...flags) {
  const command = (await page.locator("pre.command").textContent()).split("\n")[1];
  return sandbox(folder, [...command.split(" ").slice(1), ...flags], `${lines.join("\n")}\n`);
}

/** Each guess on a board with its answer, as "012 1H 0B". */
const turnsIn = (scope) =>
  scope
    .locator(".turn.counted")
    .evaluateAll((turns) =>
      turns.map(
        (turn) =>
          `${turn.querySelector(".code").textContent} ${turn.querySelector("b").textContent}`,
      ),
    );
const shown = (history) => history.map(({ guess, hit, blow }) => `${guess} ${hit}H ${blow}B`);

function answerTo(guess, secret) {
  const hit = [...guess].filter((digit, place) => digit === secret[place]).length;
  return [hit, [...guess].filter((digit) => secret.includes(digit)).length - hit];
}

/** The first code of three distinct digits that fits these turns. */
function candidate(turns) {
  const codes = Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, "0"));
  const fits = (code) => (turn) => {
    const [hit, blow] = answerTo(turn.slice(0, 3), code);
    return turn.endsWith(`${hit}H ${blow}B`);
  };
  return codes.find((code) => new Set(code).size === 3 && turns.every(fits(code)));
}

test("janken equals the command line's, and its review opens at the final score", async (t) => {
  const game = await table(t, "janken", { Opponent: "std/human_hunter" });
  const { page } = game;
  const move = await overBadConnection(page);
  const hands = [..."ggpcppc"];
  for (const hand of hands) await move(page, { g: "Rock", c: "Scissors", p: "Paper" }[hand]);
  await move(page, "Finish and review");
  const played = JSON.parse(await atThePrompt(game, hands, "--rounds", "7", "--json", "--verbose"));
  const review = page.frameLocator("iframe");
  await review.locator("#round", { hasText: "7" }).waitFor();
  const seats = review.locator(".seat");
  assert.deepEqual(
    await seats.evaluateAll((all) => all.map((seat) => seat.dataset.hands)),
    played.hands,
  );
  assert.deepEqual((await seats.locator(".wins").allInnerTexts()).map(Number), played.wins);
});

test("guessing a secret equals the command line's, with an Undo", async (t) => {
  const game = await table(t, "defence", { Rules: "numer0n" });
  const { page } = game;
  const move = await overBadConnection(page);
  const lines = ["987", "654", "undo"];
  await move(page, ..."987", "Guess");
  await move(page, ..."654", "Guess");
  await move(page, "Undo");
  while (await button(page, "Give up").isVisible()) {
    lines.push(candidate(await turnsIn(page)));
    await move(page, ...lines.at(-1), "Guess");
  }
  await page.getByText(`Found in ${lines.length - 2} guesses!`).waitFor();
  assert.deepEqual(
    await turnsIn(page),
    shown(JSON.parse(await atThePrompt(game, lines, "--json")).history),
  );
});

test("a duel with items equals the command line's", async (t) => {
  const game = await table(t, "duel", { Opponent: "std/random", "With items": true });
  const { page } = game;
  const move = await overBadConnection(page);
  const [own, rival] = [0, 1].map((seat) => page.locator(".duel > section").nth(seat));
  const lines = ["987", "slash", "012", "shuffle 789"];
  await move(page, ..."987", "Set secret");
  await move(page, "Slash");
  await move(page, ..."012", "Guess");
  await button(page, "Shuffle").click();
  await page.getByRole("dialog").getByRole("img", { name: "9 8 7" }).waitFor();
  await move(page.getByRole("dialog"), ..."789", "Use");
  while (await page.locator(".prompt").isVisible()) {
    const isDefence = await button(page, "No item").isVisible();
    lines.push(isDefence ? "none" : candidate(await turnsIn(own)));
    await (isDefence ? move(page, "No item") : move(page, ...lines.at(-1), "Guess"));
  }
  assert.deepEqual(await own.locator(".turn .item").allInnerTexts(), ["Slash", "Shuffle"]);
  const output = await atThePrompt(game, lines);
  for (const [seat, side] of [own, rival].entries()) {
    const turns = output.matchAll(new RegExp(`P${seat + 1} \\S+: (\\d+)\\D+(\\d)\\D+(\\d)`, "g"));
    const history = [...turns].map(([, guess, hit, blow]) => ({ guess, hit, blow }));
    assert.deepEqual(await turnsIn(side), shown(history));
  }
  await page.getByText(/P1 \S+ wins/.test(output) ? "You win!" : "You lose.").waitFor();
});

test("the adviser equals the command line's", async (t) => {
  const game = await table(t, "adviser", { Adviser: "std/random" });
  const { page } = game;
  const move = await overBadConnection(page);
  const lines = [];
  while (await page.locator(".advised").isVisible()) {
    const [hit, blow] = answerTo(await page.locator(".advised .code").textContent(), "904");
    lines.push(`${hit},${blow}`);
    await (hit === 3 ? move(page, "Hits 3") : move(page, `Hits ${hit}`, `Blows ${blow}`));
  }
  await page.getByText(`Found in ${lines.length} guesses!`).waitFor();
  assert.deepEqual(
    await turnsIn(page),
    shown(JSON.parse(await atThePrompt(game, lines, "--json")).history),
  );
});

test("a game and its unsent move outlast the tab, and a failed request does not erase them", async (t) => {
  const { page } = await table(t, "janken", { Opponent: "std/rock" });
  await page.keyboard.type("pp");
  await rounds(page, 2);
  await hold(page, "play");
  await button(page, "Paper").click();
  await page.clock.fastForward(4000);
  await page.getByText("slow to come").waitFor();

  const [address, next] = [page.url(), await anotherTab(page, "about:blank")];
  await page.close();
  let fate = "failed";
  await disturb(next, (route) => (route === "play" ? fate : "answered"));
  await next.goto(address);
  await next.getByText("Your game is kept").waitFor();
  await button(next, "New game").click();
  await button(next, "Cancel").click();
  fate = "answered";
  await rounds(next, 3);
});

test("a move outlasts a restart of the server, whose link is then new", async (t) => {
  const { page, folder, server } = await table(t, "janken", { Opponent: "std/rock" });
  await server.stop();
  await button(page, "Paper").click();
  await page.getByText("cannot be reached").waitFor();
  const { link } = await serve(t, folder, [], new URL(server.link).port);
  await page.getByText(/Open your link|no longer valid/).waitFor();
  await anotherTab(page, link);
  await button(page, "Try again now").click();
  await rounds(page, 1);
});

test("a second tap is no move even when the answer was quicker", async (t) => {
  const { page } = await table(t, "janken", { Opponent: "std/rock" });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Paper").click();
  await rounds(page, 1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  await page.keyboard.press("g");
  await page.getByText("2 rounds, 1 tie").waitFor();
});

test("a digit can be tapped twice right after a move", async (t) => {
  const { page } = await table(t, "defence", { Rules: "mastermind" });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type("1111\n");
  await page.locator(".turn").waitFor();
  await settled(page);
  await button(page, "2").dblclick();
  await page.keyboard.type("34");
  assert.equal(await button(page, "Guess").getAttribute("aria-disabled"), "false");
});

test("editing the opponent changes the next game, and not this one", async (t) => {
  const files = { "rival.rhai": "fn play(game) { ROCK }" };
  const { page, folder } = await table(t, "janken", { Opponent: "rival.rhai" }, files);
  const score = () => page.locator(".match .corner > b").allInnerTexts();
  await page.keyboard.type("ppppp");
  await rounds(page, 5);
  fs.writeFileSync(path.join(folder, "rival.rhai"), "fn play(game) { SCISSORS }");
  await page.reload();
  await page.getByText("rival has changed").waitFor();
  await page.keyboard.type("p");
  await rounds(page, 6);
  assert.deepEqual(await score(), ["6", "0"]);
  await page.locator("option:checked", { hasText: "rival" }).waitFor({ state: "attached" });
  await button(page, "New game").click();
  await rounds(page, 0);
  await page.keyboard.type("p");
  await rounds(page, 1);
  assert.deepEqual(await score(), ["0", "1"]);
});
