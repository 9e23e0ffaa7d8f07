from itertools import combinations
from math import comb

import pytest

from equity.engine.core.card_sets import positions_in, ranks_in_suit
from equity.engine.core.layout import lay_out
from equity.engine.exact.sweep.boards import kinds_of_suits, list_boards
from tests.equity.engine.scenarios import typed


def test_the_known_number_of_boards_stands_for_all_before_the_flop():
    layout = lay_out(typed("QQ+,AKs:0.5 random AKo"))
    boards = list_boards(layout, kinds_of_suits(layout))
    assert (len(boards.cards), boards.copies.sum()) == (134_459, comb(52, 5))


@pytest.mark.parametrize(
    ("question", "sizes"),
    [
        (("AA KK", "2s7s9s"), [1, 3]),
        (("AA KK", "2s2h"), [2, 2]),
        (("AA KK", "2s7s9s", "3h"), [1, 1, 2]),
        (("AA,AhKh KK", "2s7s9s4s"), [1, 1, 2]),
        (("AKs,AhKh:0.5 KK", "2s7s9s"), [1, 1, 2]),
        (("AhKh AdKd", "2s7s9s"), [1, 1, 1, 1]),
        (("AA KK", "2s7s9s4s5s"), [1, 3]),
    ],
)
def test_each_board_is_stood_for_once(question, sizes):
    layout = lay_out(typed(*question))
    kinds = kinds_of_suits(layout)
    assert sorted(map(kinds.count, set(kinds))) == sizes

    def shape(cards):
        return sorted((kind, ranks_in_suit(cards, suit)) for suit, kind in enumerate(kinds))

    deck = [1 << position for position in positions_in(layout.deck)]
    every = [layout.board | sum(drawn) for drawn in combinations(deck, layout.missing)]
    boards = list_boards(layout, kinds)
    assert sorted(map(shape, boards.cards.repeat(boards.copies).tolist())) == sorted(
        map(shape, every)
    )
