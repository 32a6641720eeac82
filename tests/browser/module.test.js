// The WebAssembly module of the static site, without a browser: it must answer as the command line does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";

import { loadCore } from "./core.js";
import { BINARY, sandbox, scratch } from "./support.js";

const newCore = await loadCore();
const inRepository = (name) => new URL(`../../${name}`, import.meta.url);
const read = (name) => fs.readFileSync(inRepository(name), "utf8");
const both = (body) => `fn play(game) { ${body}; ROCK }\nfn guess(game) { game.candidates[0] }`;

/** The same scripts in the module's storage and in a folder. */
function studio(t, files) {
  const store = new Map(Object.entries(files).map(([name, text]) => [`script/${name}`, text]));
  const folder = scratch(t, files);
  const json = (command) => JSON.parse(sandbox(folder, [...command.split(" ").slice(1), "--json"]));
  return { ask: newCore(store), store, folder, json };
}

/** Whether the script fails or not. */
function printedNumbers(folder, command) {
  const { stdout, stderr } = spawnSync(BINARY, command.split(" "), { cwd: folder });
  return `${stdout}${stderr}`.match(/^-?[\d.]+$/gm);
}

const BY_HAND = Object.fromEntries(
  fs
    .readdirSync(inRepository("examples/by_hand"))
    .filter((name) => name.endsWith(".rhai"))
    .map((name) => [name, read(`examples/by_hand/${name}`)]),
);
const own = (names) => names.split(" ").map((name) => `${name}.rhai`);
const builtIn = (names) => names.split(" ").map((name) => `std/${name}`);
const JANKEN = [
  ...own("markov_chain history_matching q_learning neural_net"),
  ...builtIn("random markov iocaine champion"),
];
const GUESSERS = [...own("filtering knuth"), ...builtIn("random entropy most_parts")];
const DUELLISTS = builtIn("random gambler tactician duellist");

for (const [scripts, options] of [
  [JANKEN, { game: "janken", rounds: 200, samples: 2 }],
  [JANKEN, { game: "janken", points: "g=3,c=6,p=6", goal: 60, noise: "0.1", samples: 3 }],
  [[...GUESSERS, "genetic.rhai"], { game: "hit-and-blow", digits: 3, samples: 20 }],
  [builtIn("random entropy minimax"), { game: "hit-and-blow", symbols: "0-F", samples: 20 }],
  [DUELLISTS, { game: "duel", rules: "numer0n", items: "all", samples: 10 }],
]) {
  test(`a tournament with ${JSON.stringify(options)} equals the command line's`, (t) => {
    const { ask, json } = studio(t, BY_HAND);
    const { standings, failures, command } = ask("tournament", { scripts, options, seed: 7 });
    const figures = (rows) => rows.map(({ name, place, mean }) => ({ name, place, mean }));
    assert.deepEqual(failures, []);
    assert.deepEqual(figures(standings), figures(json(command).standings));
  });
}

test("a try spends the command line's fuel, in each game", (t) => {
  const { ask, json } = studio(t, BY_HAND);
  for (const [name, options, flags] of [
    ["neural_net.rhai", { game: "janken", samples: 1 }, "--game janken"],
    [
      "knuth.rhai",
      { game: "hit-and-blow", digits: 3, samples: 5 },
      "--game hit-and-blow --digits 3",
    ],
    [
      "filtering.rhai",
      { game: "duel", rules: "numer0n", samples: 1 },
      "--game duel --rules numer0n",
    ],
  ]) {
    const { fuel } = ask("try", { scripts: [name], options, seed: 7 });
    const [{ profile }] = json(`sandbox check ${name} ${flags} --profile --seed 7`).strategies;
    const total = profile.reduce((sum, line) => sum + line.fuel, 0);
    assert.equal(fuel.length, 5);
    fuel.forEach(({ line, percent }, rank) => {
      assert.equal(line, profile[rank].line);
      assert.ok(Math.abs((percent * total) / 100 - profile[rank].fuel) < 1, `${name}:${line}`);
    });
  }
});

test("a loop runs out of fuel at the same turn as in the command line", (t) => {
  const loop = "let a = []; a.pad(3000, `x`); let n = 0; loop { a.sort(); n += 1; print(n) }";
  const { ask, folder } = studio(t, { "a.rhai": both(loop) });
  const options = { game: "janken", rounds: 1, samples: 1 };
  const { prints } = ask("tournament", { scripts: ["a.rhai", "std/rock"], options });
  assert.ok(prints.lines.length > 1000);
  assert.equal(prints.lines.at(-1), printedNumbers(folder, "janken a.rhai rock --rounds 1").at(-1));
});

test("large numbers mean the same with 32 bits, and floats seldom differ in their last digit", (t) => {
  const whole = "print(random(5000000000)); print([1, 2].sample(4294967297).len)";
  const floats =
    "for n in 1..600 { let x = n / 77.0; print(x.ln()); print(x.exp()); print(x ** 0.3) }";
  const { ask, folder } = studio(t, { "a.rhai": both(`${whole}; ${floats}`) });
  const options = { game: "janken", rounds: 1, samples: 1 };
  const request = { scripts: ["a.rhai", "std/rock"], options, seed: 1 };
  const { lines } = ask("tournament", request).prints;
  const native = printedNumbers(folder, "janken a.rhai rock --rounds 1 --seed 1 --round-robin");
  assert.deepEqual([lines.length, ...lines.slice(0, 2)], [native.length, ...native.slice(0, 2)]);
  const differing = lines.filter((line, index) => line !== native[index]);
  assert.ok(differing.length <= 6, `${differing.length} of ${lines.length} differ`);
});

test("a panic is blamed on the script that was running", (t) => {
  // No script is known to cause one. So the page answers a print with more than any memory holds.
  const { Instance } = WebAssembly;
  t.mock.method(WebAssembly, "Instance", function (module, { page }) {
    const call = (name, nameLength, address, length) => {
      const memory = Buffer.from(instance.exports.memory.buffer);
      const isPrint = memory.subarray(address, address + length).includes("\x09now panic");
      if (!isPrint) return page.call(name, nameLength, address, length);
      // A print counts as waiting, so the first seat is marked as running again.
      memory[instance.exports.heartbeat_address()] = 1;
      return 2 ** 31;
    };
    const instance = new Instance(module, { page: { ...page, call } });
    return instance;
  });
  const { ask } = studio(t, {
    "a.rhai": "fn guess(game) { print(`now panic`); game.candidates[0] }",
  });
  const options = { game: "hit-and-blow", digits: 2, samples: 5 };
  const { standings, failures } = ask("tournament", { scripts: ["std/first", "a.rhai"], options });
  assert.deepEqual([standings[0].name, failures.length], ["first", 1]);
  assert.match(failures[0].message, /built-in function cannot handle[^]*a\.rhai/);
});

test("whatever ends an instance is blamed on its script, and the others are ranked", (t) => {
  const chain =
    "let chain = || 0; for n in 0..200000 { let inner = take(chain); chain = || inner }";
  const failing = {
    "endless.rhai": [both("loop {}"), /out of fuel/],
    "recursive.rhai": [`fn f(n) { f(n + 1) + 1 }\n${both("f(0)")}`, /nested more than 1000/],
    "huge.rhai": [both("blob(5000000000)"), /out of memory/],
    "doubling.rhai": [both("let text = `x`; loop { text += text }"), /out of memory/],
    "nested.rhai": [both(`${chain} this.chain = chain`), /stack overflowed[^]*nested\.rhai/],
  };
  const files = Object.entries(failing).map(([name, [text]]) => [name, text]);
  const { ask } = studio(t, Object.fromEntries(files));
  const scripts = [...builtIn("rock markov"), ...Object.keys(failing)];
  const options = { game: "janken", rounds: 1, samples: 2 };
  const { standings, failures } = ask("tournament", { scripts, options });
  assert.equal(failures.length, files.length);
  for (const { name, message } of failures) assert.match(message, failing[`${name}.rhai`][1]);
  const ranked = standings.filter((row) => row.place).map((row) => row.name);
  assert.deepEqual(ranked.sort(), ["markov", "rock"]);
});

test("a game keeps to its script and its imports in a new instance, after edits and many tries", (t) => {
  const script = 'import "tools/hand" as hand;\nfn play(game) { hand::mine() }';
  const { ask, store } = studio(t, { "a.rhai": script, "tools/hand.rhai": "fn mine() { PAPER }" });
  const game = { mode: "janken", scripts: ["a.rhai"], seed: 1, person: { lines: ["g", "c"] } };
  const { command, ...first } = ask("play", game);
  assert.match(command, /a\.rhai/);
  for (let edit = 0; edit < 45; edit += 1) {
    store.set("script/tools/hand.rhai", `fn mine() { ${edit} + }`);
    ask("try", { scripts: ["a.rhai"], options: { game: "janken" } });
  }
  store.delete("script/a.rhai");
  const again = newCore(store)("play", { ...game, version: first.version });
  assert.deepEqual(again, { ...first, command: null });
  assert.equal([...store.keys()].filter((key) => key.startsWith("snapshot/try/")).length, 40);
});
