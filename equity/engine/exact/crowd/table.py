"""The table of every starting hand's tallies before the flop, which `build_crowd_table` writes."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from equity.engine.exact.crowd.matchings import MOST_OPPONENTS
from equity.engine.exact.crowd.tallies import Tally
from equity.engine.scenario import BOARD_SIZE
from pokerlab.poker.cards import DECK
from pokerlab.poker.starting_hands import STARTING_HANDS, StartingHand

TABLE_PATH = Path(__file__).with_name("starting_hands.csv")

# For each hand, its tally by the number of opponents.
Table = Mapping[StartingHand, Mapping[int, Tally]]

_HEADER = ("hand", "opponents", "wins", *(f"split_{n}" for n in range(2, MOST_OPPONENTS + 2)))


def write_table(table: Table, path: Path) -> None:
    """Replace the file in one step, so that an interruption never leaves half a table."""
    draft = path.with_name(path.name + ".draft")
    with draft.open("w", encoding="ascii", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_HEADER)
        for hand in STARTING_HANDS:
            for opponents, tally in table.get(hand, {}).items():
                blanks = [""] * (MOST_OPPONENTS - opponents)
                writer.writerow([str(hand), opponents, *tally.by_ties, *blanks])
    draft.replace(path)


def read_table(path: Path) -> Table:
    """Read all the hands or some of them. Raises ValueError if the file is damaged."""
    hands = {str(hand): hand for hand in STARTING_HANDS}
    table: dict[StartingHand, dict[int, Tally]] = {}
    text = path.read_text(encoding="ascii")
    rows = csv.reader(text.splitlines())
    if tuple(next(rows, ())) != _HEADER or not text.endswith("\n"):
        raise ValueError(f"{path} is not a whole table of starting hands.")
    for name, opponents, *counts in rows:
        if name not in hands:
            raise ValueError(f"{path} names an unknown hand, {name}.")
        by_ties = tuple(int(count) for count in counts if count)
        tally = Tally(unseen=len(DECK) - 2, to_come=BOARD_SIZE, by_ties=by_ties)
        table.setdefault(hands[name], {})[int(opponents)] = tally
    for hand, tallies in table.items():
        if [tally.opponents for tally in tallies.values()] != list(range(1, MOST_OPPONENTS + 1)):
            raise ValueError(f"{path} lacks counts for {hand}.")
    return table


@cache
def shipped_table() -> Table:
    return read_table(TABLE_PATH)


@cache
def starting_hand_equities(opponents: int) -> Mapping[StartingHand, float]:
    """Each starting hand's equity before the flop against 1 to 8 random opponents."""
    if not 1 <= opponents <= MOST_OPPONENTS:
        raise ValueError(f"The table holds 1 to {MOST_OPPONENTS} opponents, not {opponents}.")
    table = shipped_table()
    return MappingProxyType({hand: float(table[hand][opponents].equity) for hand in table})
