"""Beats the opponent's commonest hand.

Run it with: sandbox janken 'exec:python3 examples/programs/janken_bot.py' weighted --rounds 1000
"""

import random
import sys
from collections import Counter

BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def main() -> None:
    seen: Counter[str] = Counter()
    for line in sys.stdin:
        words = line.split()
        if words[:2] == ["start", "janken"]:
            random.seed(words[3])
            seen.clear()
        elif words[:1] == ["play"]:
            if words[1] in BEATEN_BY:
                seen[words[1]] += 1
            likely = seen.most_common(1)[0][0] if seen else random.choice(list(BEATEN_BY))
            print(BEATEN_BY[likely], flush=True)


if __name__ == "__main__":
    main()
