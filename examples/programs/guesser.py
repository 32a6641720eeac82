"""Guesses the smallest code that fits every answer so far.

Run it with: sandbox repeat 20 --strategy 'exec:python3 examples/programs/guesser.py'
"""

import sys
from itertools import permutations, product


def score(guess: str, secret: str) -> tuple[int, int]:
    hits = sum(a == b for a, b in zip(guess, secret))
    shared = sum(min(guess.count(digit), secret.count(digit)) for digit in set(guess))
    return hits, shared - hits


def every_code(digits: int, symbols: str, options: list[str]) -> list[str]:
    duplicates = "duplicates" in options
    codes = product(symbols, repeat=digits) if duplicates else permutations(symbols, digits)
    return ["".join(code) for code in codes if code[0] != "0" or "no-leading-zero" not in options]


def main() -> None:
    candidates: list[str] = []
    for line in sys.stdin:
        words = line.split()
        if words[:2] == ["start", "hit-and-blow"]:
            digits, symbols, _seed, *options = words[2:]
            candidates = every_code(int(digits), symbols, options)
        elif words[:1] == ["candidates"]:
            candidates = words[1:]
        elif words[:1] == ["guess"]:
            if words[1] != "-":
                guess, answer = words[1], (int(words[2]), int(words[3]))
                candidates = [code for code in candidates if score(guess, code) == answer]
            print(candidates[0], flush=True)


if __name__ == "__main__":
    main()
