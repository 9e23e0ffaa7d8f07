"""Scenarios for the engine's tests: typed, from the known cases, or drawn at random."""

from equity.engine import Scenario, ScenarioError
from pokerlab.poker.cards import DECK
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.seats import Seat, parse_seat
from pokerlab.poker.starting_hands import COMBOS
from tests.reference import cases

CASES = cases("equities")
WEIGHTS = (1.0, 0.75, 0.5, 0.123456, 0.001)


def typed(hands, board="", dead=""):
    """`hands` has a space between seats."""
    return Scenario(tuple(map(parse_seat, hands.split())), parse_cards(board), parse_cards(dead))


def from_case(case):
    return typed(" ".join(case["hands"]), case["board"], case["dead"])


def thinned(rng, kinds, board, spare=2):
    """Seats of these kinds on a deck so thinned by dead cards that a brute force is quick.

    The cards kept are crowded into few ranks or suits, for many ties, straights and flushes.
    """
    low, suits = rng.randint(2, 14), rng.sample("shdc", rng.randint(1, 4))
    span = rng.choice((3, 5, 7, 13))
    deck = sorted(
        rng.sample(DECK, 52), key=lambda c: ((c.rank - low) % 13 >= span) + (c.suit not in suits)
    )
    size = 2 * len(kinds) + 5 + spare
    live, dead = rng.sample(deck[:size], size), deck[size:]
    held = [[live.pop() for _ in range({"known": 2, "one": 1}.get(kind, 0))] for kind in kinds]
    shown = [live.pop() for _ in range(board)]
    possible = [combo for combo in COMBOS if set(combo) <= set(live)]
    seats = []
    for kind, cards in zip(kinds, held, strict=True):
        if kind in ("range", "weighted"):
            combos = rng.sample(possible, min(rng.randint(2, 7), len(possible)))
            weights = WEIGHTS if kind == "weighted" else (1.0,)
            seats.append(
                Seat(range={c: rng.choice(weights) for c in (*combos, rng.choice(COMBOS))})
            )
        else:
            seats.append(Seat(tuple(cards)))
    try:
        return Scenario(tuple(seats), tuple(shown), tuple(dead))
    except ScenarioError:
        return thinned(rng, kinds, board, spare)
