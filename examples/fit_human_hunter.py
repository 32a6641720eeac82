"""Fits the numbers in strategies/human_hunter.rhai to recorded matches.

    pip install numpy
    python3 examples/fit_human_hunter.py RECORDS > my_hunter.rhai
    python3 examples/fit_human_hunter.py RECORDS --folds 5

Each line of RECORDS is a person's hands and then their opponent's, in the letters g, c and p. With
--folds, it scores the method instead: `sandbox backtest` plays each fold of people with a script
that was fitted to the others.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

ROOT = Path(__file__).resolve().parent.parent
SCRIPT = ROOT / "strategies/human_hunter.rhai"
FITTED = re.compile(r"(?<=// Fitted numbers begin\.\n).*(?=// Fitted numbers end\.)", re.DOTALL)

# Marks a round before the first or after the last.
ABSENT = -1
# The offsets that `regression` adds before it takes a logarithm.
COUNT_OFFSET, SHARE_OFFSET = 2.0, 0.02
# Each cell of a table starts with this many throws, which pulls rare situations toward a third.
TABLE_PRIOR = 10.0
RIDGE = 3.0
NEWTON_STEPS = 5
# Most matches against a person are short, so their opening throws count double.
OPENING = 30


@dataclass(frozen=True)
class Context:
    """The arguments of a script's `counts(cues, decay, anchor)`."""

    cues: str
    decay: float = 1
    anchor: str = "rock"


# The population's tables. `results` is `outcomes` from the person's side.
TABLES = [
    Context(""),
    Context("results[-1]", anchor="their_last"),
    Context("results[-2] their_steps[-1] results[-1]", anchor="their_last"),
]
OWN_HABITS = [
    Context("", 0.95),
    Context("", 0.75),
    Context("theirs[-1]", 0.95),
    Context("theirs[-1] theirs[-2]"),
    Context("theirs[-1] theirs[-2] theirs[-3] theirs[-4]"),
    Context("theirs[-1] mine[-1] theirs[-2] mine[-2]", 0.75),
    Context("mine[-1] mine[-2]"),
    Context("", 1, "my_last"),
    Context("outcomes[-1]", 0.95, "their_last"),
    Context("their_steps[-1]", 0.95, "their_last"),
    Context("outcomes[-1] outcomes[-2]", 0.75, "their_last"),
    Context("outcomes[-1] outcomes[-2] their_steps[-1]", 1, "their_last"),
    Context("outcomes[-1] outcomes[-2] their_steps[-1]", 0.75, "their_last"),
    Context("their_steps[-1] their_steps[-2] their_steps[-3] their_steps[-4]", 1, "their_last"),
]


def lagged(series: Ints, lag: int) -> Ints:
    return np.pad(series, ((0, 0), (lag, 0)), constant_values=ABSENT)[:, :-lag]


def step(start: Ints, end: Ints) -> Ints:
    return np.where((start == ABSENT) | (end == ABSENT), ABSENT, (end - start) % 3)


class Matches:
    """Arrays with a row for each person and a column for each round, from the script's seat."""

    def __init__(self, lines: list[str]) -> None:
        records = [line.split() for line in lines]
        shape = (len(records), max(len(person) for person, _ in records))
        self.theirs, self.mine = np.full(shape, ABSENT), np.full(shape, ABSENT)
        for row, (person, opponent) in enumerate(records):
            self.theirs[row, : len(person)] = ["gpc".index(hand) for hand in person]
            self.mine[row, : len(opponent)] = ["gpc".index(hand) for hand in opponent]

    def cue(self, text: str) -> Ints:
        name, lag = text.rstrip("]").split("[-")
        series = {
            "theirs": self.theirs,
            "mine": self.mine,
            "outcomes": step(self.theirs, self.mine),
            "results": step(self.mine, self.theirs),
            "their_steps": step(lagged(self.theirs, 1), self.theirs),
        }
        return lagged(series[name], int(lag))


class Situations:
    """Which cell of a context's table each round falls in, and the step that was then taken."""

    def __init__(self, matches: Matches, context: Context) -> None:
        anchors = {
            "rock": np.zeros_like(matches.theirs),
            "their_last": lagged(matches.theirs, 1),
            "my_last": lagged(matches.mine, 1),
        }
        cues = [matches.cue(cue) for cue in context.cues.split()]
        self.origin = anchors[context.anchor]
        self.step = step(self.origin, matches.theirs)
        self.known = np.all([values != ABSENT for values in [self.step, *cues]], axis=0)
        self.cell_count = 3 ** len(cues)
        self.cell = np.zeros_like(matches.theirs)
        for values in cues:
            self.cell = (3 * self.cell + values) * self.known

    def as_hands(self, steps: Floats) -> Floats:
        places = (np.arange(3) - self.origin[..., None]) % 3
        return np.take_along_axis(steps * self.known[..., None], places, axis=-1)

    def population_percentages(self) -> Floats:
        table = np.full((self.cell_count, 3), TABLE_PRIOR)
        np.add.at(table, (self.cell[self.known], self.step[self.known]), 1)
        percentages: Floats = np.round(100 * table / table.sum(axis=1, keepdims=True))
        return percentages

    def own_counts(self, decay: float) -> Floats:
        """What each person had done in the same situation, before each round."""
        people, rounds = self.cell.shape
        rows, tables = np.arange(people), np.zeros((people, self.cell_count, 3))
        counts = np.zeros((people, rounds, 3))
        for t in range(rounds):
            counts[:, t] = tables[rows, self.cell[:, t]]
            tables[rows, self.cell[:, t], self.step[:, t]] += self.known[:, t]
            tables *= decay
        return self.as_hands(counts)


def logistic_regression(features: Floats, hands: Ints, importance: Floats) -> Floats:
    """One weight for each feature, by Newton's method. Features are indexed [throw, hand, kind]."""
    kinds = features.shape[-1]
    weights: Floats = np.zeros(kinds)
    for _ in range(NEWTON_STEPS):
        odds = np.exp(features @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = features - np.einsum("th,thk->tk", chances, features)[:, None]
        gradient = importance @ centred[np.arange(len(hands)), hands] - RIDGE * weights
        scaled = (centred * np.sqrt(chances * importance[:, None])[..., None]).reshape(-1, kinds)
        weights += np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(kinds), gradient)
    return weights


def fit(lines: list[str]) -> str:
    """The script, with its numbers fitted to these records."""
    matches = Matches(lines)
    tables, features = [], []
    for context in TABLES:
        situations = Situations(matches, context)
        tables.append(situations.population_percentages())
        shares = situations.as_hands(tables[-1][situations.cell] / 100)
        features.append(np.log(shares + SHARE_OFFSET))
    for context in OWN_HABITS:
        counts = Situations(matches, context).own_counts(context.decay)
        features.append(np.log(counts + COUNT_OFFSET))
    thrown = matches.theirs != ABSENT
    importance = np.where(np.nonzero(thrown)[1] < OPENING, 2.0, 1.0)
    samples = np.stack(features, axis=-1)[thrown]
    weights = logistic_regression(samples, matches.theirs[thrown], importance)
    return FITTED.sub(as_rhai(tables, weights), SCRIPT.read_text(encoding="utf-8"))


def as_rhai(tables: list[Floats], weights: Floats) -> str:
    hands, after_one, after_two = (table.astype(int) for table in tables)
    rounded = [round(weight, 2) for weight in weights.tolist()]
    starts = [f"{a}, then {b}" for a in ("tied", "won", "lost") for b in ("stayed", "up", "down")]
    lines = [
        "// The percentages of rock, paper and scissors.",
        f"const HANDS = {hands[0].tolist()};",
        "// The percentages who stay, step up and step down: after a tie, a win and a loss.",
        f"const AFTER_ONE = {after_one.tolist()};",
        "// The same, by how the round before that went and the step that they then took.",
        "const AFTER_TWO = [",
        *(f"    {row.tolist()}, // {a}" for row, a in zip(after_two.reshape(9, 3, 3), starts)),
        "];",
        f"const TABLE_WEIGHTS = {rounded[: len(TABLES)]};",
        "// This person's own counts: a weight, then the cues, decay and anchor of `counts`.",
        "// A weight below 0 means that people avoid what they have just done there.",
        "const OWN_HABITS = [",
        *(
            f"    {json.dumps([weight, context.cues.split(), context.decay, context.anchor])},"
            for weight, context in zip(rounded[len(TABLES) :], OWN_HABITS)
        ),
        "];",
    ]
    return "\n".join(lines) + "\n"


def cross_validate(lines: list[str], folds: int, sandbox: Path) -> None:
    """Prints wins minus losses per 100 throws, over people whom the fit did not see."""
    runs = {f"the first {OPENING} throws": [f"--first={OPENING}"], "all throws": []}
    results: dict[str, list[dict[str, float]]] = {label: [] for label in runs}
    with tempfile.TemporaryDirectory() as folder:
        script, records = Path(folder, "fold.rhai"), Path(folder, "fold.txt")
        for fold in range(folds):
            others = [line for index, line in enumerate(lines) if index % folds != fold]
            script.write_text(fit(others), encoding="utf-8")
            records.write_text("\n".join(lines[fold::folds]), encoding="utf-8")
            command = [str(sandbox), "backtest", str(script), str(records), "--json", "--seed=1"]
            for label, flags in runs.items():
                results[label].append(json.loads(subprocess.check_output(command + flags)))
    for label, parts in results.items():
        throws = sum(part["throws"] for part in parts)
        mean = sum(part["mean"] * part["throws"] for part in parts) / throws
        margin = np.linalg.norm([(part["high"] - part["mean"]) * part["throws"] for part in parts])
        print(f"{mean:.1f} ± {margin / throws:.1f} over {label}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("records", type=argparse.FileType(encoding="utf-8-sig"))
    parser.add_argument("--folds", type=int, help="cross-validate, in place of printing a script")
    parser.add_argument("--sandbox", type=Path, default=ROOT / "target/release/sandbox")
    arguments = parser.parse_args()
    lines = [line.strip() for line in arguments.records if line.strip()]
    for line in lines or [""]:
        hands = re.fullmatch(r"([gcp]+)\s+([gcp]+)", line)
        if hands is None or len(hands[1]) != len(hands[2]):
            parser.error(f"{line[:40]!r} is not two equally long runs of g, c and p")
    if arguments.folds is None:
        sys.stdout.write(fit(lines))
    elif not 2 <= arguments.folds <= len(lines) // 2:
        parser.error("there must be at least two folds, each with at least two people")
    elif not arguments.sandbox.is_file():
        parser.error(f"there is no {arguments.sandbox}: run `cargo build --release`")
    else:
        cross_validate(lines, arguments.folds, arguments.sandbox)


if __name__ == "__main__":
    main()
