"""Plays janken scripts against the 43 bots of the International RoShamBo Programming Competition.

    pip install open_spiel==2.0.2
    cargo build --release
    python3 benches/roshambo.py

It prints Markdown tables: the return against each bot, longer duels with the two best, the
score against opponents that are hard to read, and the speed beside Greenberg's. Intervals are 95%.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import pyspiel  # type: ignore[import-not-found]

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 1000
CHAMPIONS = ["greenberg", "iocainebot"]
SPEED_MATCHES = 50
SPEED_TRIALS = 5

# Follows the source of the script that it reads, whose `play` has been renamed.
READER = """
fn play(game) {
    this.view = if game.round == 0 { game } else { this.view.after(game.their_last, game.my_last) };
    counter(this.intended(this.view))
}"""
SCRIPTED = {
    "Adds two distant hands": """fn play(game) {
        if game.round < 4 { random(3) } else { (game.mine[-2] + game.theirs[-4]) % 3 }
    }""",
    "Leans by the sign of the score": """fn play(game) {
        if random(100) < 15 { game.score.sign() + 1 } else { random(3) }
    }""",
}


@dataclass(frozen=True)
class Estimate:
    """Wins minus losses a match, and half the width of its interval."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.margin:.1f}"


def overall(estimates: list[Estimate]) -> Estimate:
    """The mean of independent estimates."""
    margin = math.hypot(*(estimate.margin for estimate in estimates)) / len(estimates)
    return Estimate(statistics.fmean(estimate.mean for estimate in estimates), margin)


@dataclass(frozen=True)
class Sandbox:
    binary: Path
    seed: int
    jobs: int

    def play(self, strategy: str, opponent: str, matches: int) -> Estimate:
        command = [str(self.binary), "tournament", strategy, "--against", opponent, "--json"]
        command += [f"--rounds={ROUNDS}", f"--matches={matches}"]
        command += [f"--seed={self.seed}", f"--jobs={self.jobs}"]
        # Random streams depend on the opponent's name, so the interpreter is chosen through PATH.
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        run = subprocess.run(
            command, cwd=ROOT, env=os.environ | {"PATH": path}, capture_output=True, check=False
        )
        if run.returncode != 0:
            sys.exit(run.stderr.decode())
        result = json.loads(run.stdout)
        for failure in result["failures"]:
            sys.exit(f"{failure['name']}: {failure['message']}")
        (row,) = result["standings"]
        return Estimate(row["mean"], row["high"] - row["mean"])

    def play_bot(self, strategy: str, bot: str, matches: int) -> Estimate:
        return self.play(strategy, f"exec:python3 examples/programs/roshambo_bot.py {bot}", matches)


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(label: str, columns: list[str]) -> None:
    print()
    print_row([label, *columns])
    print("|---|" + "--:|" * len(columns))


def compare_with_bots(
    sandbox: Sandbox, strategies: list[str], bots: list[str], matches: int
) -> list[Estimate]:
    """Prints a row for each bot, and returns each strategy's mean over them."""
    print_heading(f"Bot ({matches} matches)", [f"`{strategy}`" for strategy in strategies])
    rows = []
    for bot in bots:
        rows.append([sandbox.play_bot(strategy, bot, matches) for strategy in strategies])
        print_row([bot, *rows[-1]])
    return [overall(list(column)) for column in zip(*rows)]


def compare_with_scripts(sandbox: Sandbox, strategy: str, matches: int) -> None:
    """The reader runs the strategy from the other seat, without its noise, and beats that hand."""
    file = Path(strategy) if Path(strategy).is_file() else ROOT / f"strategies/{strategy}.rhai"
    copy = file.read_text(encoding="utf-8").replace("fn play(", "fn intended(")
    opponents = {"Runs a copy of it": copy.replace("NOISE)", "0)") + READER, **SCRIPTED}
    print_heading(f"Opponent ({matches} matches)", [f"`{strategy}`"])
    with tempfile.TemporaryDirectory() as folder:
        opponent = Path(folder, "opponent.rhai")
        for label, source in opponents.items():
            opponent.write_text(source, encoding="utf-8")
            print_row([label, sandbox.play(strategy, str(opponent), matches)])


def play_greenberg(matches: int) -> None:
    game = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})")
    for _ in range(matches):
        greenberg = pyspiel.make_roshambo_bot(0, "greenberg", ROUNDS)
        opponent = pyspiel.make_roshambo_bot(1, "randbot", ROUNDS)
        state = game.new_initial_state()
        for _ in range(ROUNDS):
            state.apply_actions([greenberg.step(state), opponent.step(state)])


def rounds_a_second(play: Callable[[int], object]) -> float:
    start = time.perf_counter()
    play(SPEED_MATCHES)
    return SPEED_MATCHES * ROUNDS / (time.perf_counter() - start)


def compare_speed(binary: Path, strategy: str) -> None:
    """Both play a random opponent on one thread, in turns. The script's time includes start-up."""
    sandbox = Sandbox(binary, seed=1, jobs=1)
    ours, theirs = 0.0, 0.0
    for _ in range(SPEED_TRIALS):
        ours = max(ours, rounds_a_second(lambda n: sandbox.play(strategy, "random", n)))
        theirs = max(theirs, rounds_a_second(play_greenberg))
    print_heading("Speed", [f"`{strategy}`", "Greenberg in OpenSpiel", "Ratio"])
    print_row(["Rounds a second", f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}"])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("strategies", nargs="*", default=["champion"], help="default: champion")
    parts = ["return", "duels", "scripts", "speed"]
    parser.add_argument("--only", choices=parts, help="run one part alone")
    parser.add_argument("--sandbox", type=Path, default=ROOT / "target/release/sandbox")
    parser.add_argument("--matches", type=int, default=50, help="against each bot (default: 50)")
    parser.add_argument("--duel-matches", type=int, default=400, help="default: 400")
    parser.add_argument("--seed", type=int, default=2023)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    if not arguments.sandbox.is_file():
        parser.error(f"there is no {arguments.sandbox}: run `cargo build --release`")
    if min(arguments.matches, arguments.duel_matches) < 2:
        parser.error("an interval needs at least two matches")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    sandbox = Sandbox(arguments.sandbox.resolve(), arguments.seed, arguments.jobs)
    strategies = [
        str(Path(name).resolve()) if Path(name).is_file() else name for name in arguments.strategies
    ]
    if arguments.only in (None, "return"):
        bots = pyspiel.roshambo_bot_names()
        returns = compare_with_bots(sandbox, strategies, bots, arguments.matches)
        print_row(["**Return**", *(f"**{estimate}**" for estimate in returns)])
    if arguments.only in (None, "duels"):
        compare_with_bots(sandbox, strategies, CHAMPIONS, arguments.duel_matches)
    if arguments.only in (None, "scripts"):
        for strategy in strategies:
            compare_with_scripts(sandbox, strategy, arguments.duel_matches)
    if arguments.only in (None, "speed"):
        for strategy in strategies:
            compare_speed(sandbox.binary, strategy)


if __name__ == "__main__":
    main()
