"""Time one hand against random opponents: `python -m tests.benchmarks.crowd`."""

from random import Random
from statistics import median
from time import thread_time

from equity.engine.exact.crowd import count_crowd, predicted_work, warm_up
from equity.engine.scenario import Scenario
from pokerlab.poker.cards import DECK, codes
from pokerlab.poker.seats import Seat

SEED = 1
ROWS = [  # what is known, board cards, dead cards, opponents, how many random scenarios
    ("flop", 3, 0, 8, 200),
    ("flop", 3, 0, 5, 200),
    ("flop", 3, 0, 3, 200),
    ("flop", 3, 0, 2, 200),
    ("turn", 4, 0, 8, 200),
    ("river", 5, 0, 8, 200),
    ("two board cards", 2, 0, 2, 20),
    ("one board card", 1, 0, 2, 20),
    ("one dead card", 0, 1, 2, 20),
    ("table look-up", 0, 0, 8, 200),
]


def random_scenario(rng, board, dead, opponents):
    cards = tuple(rng.sample(DECK, 2 + board + dead))
    seats = (Seat(cards[:2]), *[Seat()] * opponents)
    return Scenario(seats, cards[2 : 2 + board], cards[2 + board :])


def milliseconds(scenario):
    """Of this thread's processor time, which other programs disturb less than the clock."""
    started = thread_time()
    count_crowd(scenario, lambda: None)
    return 1000 * (thread_time() - started)


def main():
    warm_up()
    print(f"{'ms':16}{'opponents':>10}{'runs':>6}{'median':>9}{'worst':>9}{'predicted':>11}")
    for name, board, dead, opponents, runs in ROWS:
        rng = Random(SEED)
        scenarios = [random_scenario(rng, board, dead, opponents) for _ in range(runs)]
        times = [milliseconds(scenario) for scenario in scenarios]
        worst = scenarios[times.index(max(times))]
        print(
            f"{name:16}{opponents:10}{runs:6}{median(times):9.2f}{max(times):9.2f}"
            f"{1000 * predicted_work(worst):11.1f}"
            f"  worst: {codes(worst.seats[0].cards)} {codes(worst.board)}"
        )


if __name__ == "__main__":
    main()
