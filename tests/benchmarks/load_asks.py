"""The requests that the load is made of, each with what a right answer to it holds."""

import itertools
import random
from contextlib import suppress
from urllib.parse import urlencode

from equity import engine
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.seats import parse_seat
from pokerlab.poker.starting_hands import STARTING_HANDS
from tests.benchmarks.load_clients import Ask
from tests.reference import cases

HTMX = {"HX-Request": "true"}
CARDS = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]
ODDS_PAGE = Ask("/odds/", expected=["</html>"])


def form(**fields):
    return urlencode(fields, doseq=True)


def scenario(hands, board=""):
    return engine.Scenario(tuple(map(parse_seat, hands)), parse_cards(board))


def known_hands(prefix=""):
    """The calculator's own request for each known case before the flop, in every suiting."""
    asks = []
    for case in cases("equities", "known"):
        if not case["board"] and len(case["hands"]) <= 3:
            expected = [f"{case['deals']:,}", *(f"{equity:.2%}" for equity in case["equity"])]
            for suits in itertools.permutations("shdc"):
                renamed = str.maketrans("shdc", "".join(suits))
                hands = [hand.translate(renamed) for hand in case["hands"]]
                body = form(hand=hands, dead=case["dead"].translate(renamed))
                asks.append(Ask(prefix + "/odds/", body, HTMX, expected))
    return asks


def estimate(seats, work):
    """Predicted to take up to `work` seconds. Having no seed, it is shared with no one."""
    hands = ["22+,A2+,K9+,QT+", *["random"] * (seats - 1)]
    most_work = engine.plan(scenario(hands), "estimate", engine.MAX_SAMPLES).work
    samples = int(engine.MAX_SAMPLES * min(1, work / most_work))
    body = form(hand=hands, method="estimate", samples=samples)
    return Ask("/api/odds", body, expected=[f'"deals": "{samples}"'])


def heavy_counts(work):
    """Forty different exact counts, with the widest range that is predicted within `work`."""

    def hands(width, weight):
        return ["AsKs", ",".join(map(str, STARTING_HANDS[:width])) + f":{weight}", "random"]

    def is_within(width):
        with suppress(engine.ScenarioError):
            return engine.plan(scenario(hands(width, 0.5)), "exact").work <= work
        return False

    width = next(filter(is_within, range(len(STARTING_HANDS), 1, -1)))
    return [
        Ask("/api/odds", form(hand=hands(width, n / 100), method="exact"), expected=['"exact"'])
        for n in range(50, 90)
    ]


def weighted_range(seed, digits=17):
    """All 1,326 hands, each with a weight of its own."""
    weights = random.Random(seed)
    return ",".join(
        f"{first}{second}:{weights.uniform(0.1, 1):.{digits}f}"
        for first, second in itertools.combinations(CARDS, 2)
    )


def longest_ranges():
    body = form(hand=[weighted_range(seat) for seat in range(10)], method="estimate", samples=100)
    return Ask("/api/odds", body, expected=['"combos": 1326'])


def deals(count, *sizes):
    """Different deals, each as texts of so many cards."""
    chance = random.Random(1)
    for _ in range(count):
        cards = iter(chance.sample(CARDS, sum(sizes)))
        yield ["".join(itertools.islice(cards, size)) for size in sizes]
