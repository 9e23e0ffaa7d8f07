"""Every starting hand's counts before the flop, which `build_crowd_table` writes."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from equity.engine.exact.crowd.hero_counts import HeroCounts
from equity.engine.exact.crowd.matchings import MOST_OPPONENTS
from equity.engine.scenario import BOARD_SIZE
from pokerlab.poker.cards import DECK
from pokerlab.poker.starting_hands import STARTING_HANDS, StartingHand

PREFLOP_PATH = Path(__file__).with_name("starting_hands.csv")

# For each hand, its counts by the number of opponents.
PreflopCounts = Mapping[StartingHand, Mapping[int, HeroCounts]]

_HEADER = ("hand", "opponents", "wins", *(f"split_{n}" for n in range(2, MOST_OPPONENTS + 2)))


def write_counts(table: PreflopCounts, path: Path) -> None:
    """Replace the file in one step, so that an interruption never leaves half a table."""
    draft = path.with_name(path.name + ".draft")
    with draft.open("w", encoding="ascii", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_HEADER)
        for hand in STARTING_HANDS:
            for opponents, counted in table.get(hand, {}).items():
                blanks = [""] * (MOST_OPPONENTS - opponents)
                writer.writerow([str(hand), opponents, *counted.by_ties, *blanks])
    draft.replace(path)


def read_counts(path: Path) -> PreflopCounts:
    """Read all the hands or some of them. Raises ValueError if the file is damaged."""
    hands = {str(hand): hand for hand in STARTING_HANDS}
    table: dict[StartingHand, dict[int, HeroCounts]] = {}
    text = path.read_text(encoding="ascii")
    rows = csv.reader(text.splitlines())
    if tuple(next(rows, ())) != _HEADER or not text.endswith("\n"):
        raise ValueError(f"{path} is not a whole table of starting hands.")
    for name, opponents, *counts in rows:
        if name not in hands:
            raise ValueError(f"{path} names an unknown hand, {name}.")
        by_ties = tuple(int(count) for count in counts if count)
        counted = HeroCounts(unseen=len(DECK) - 2, to_come=BOARD_SIZE, by_ties=by_ties)
        table.setdefault(hands[name], {})[int(opponents)] = counted
    for hand, by_opponents in table.items():
        if [counted.opponents for counted in by_opponents.values()] != list(
            range(1, MOST_OPPONENTS + 1)
        ):
            raise ValueError(f"{path} lacks counts for {hand}.")
    return table


@cache
def shipped_counts() -> PreflopCounts:
    return read_counts(PREFLOP_PATH)


@cache
def starting_hand_equities(opponents: int) -> Mapping[StartingHand, float]:
    """Each starting hand's equity before the flop against 1 to 8 random opponents."""
    if not 1 <= opponents <= MOST_OPPONENTS:
        raise ValueError(f"The table holds 1 to {MOST_OPPONENTS} opponents, not {opponents}.")
    table = shipped_counts()
    return MappingProxyType({hand: float(table[hand][opponents].equity) for hand in table})
