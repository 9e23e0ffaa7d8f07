from itertools import permutations, product
from random import SystemRandom

import pytest

from pokerlab.poker import shuffling
from pokerlab.poker.cards import DECK
from pokerlab.poker.shuffling import deal, draw, shuffled


class ScriptedBits(SystemRandom):
    """The real source, with chosen bits in place of the operating system's."""

    def __init__(self, bits):
        self.left = list(bits)

    def getrandbits(self, count):
        assert self.left[0] < 2**count
        return self.left.pop(0)


def test_every_sequence_of_indices_gives_another_order_of_four_cards():
    sequences = product(range(4), range(3), range(2))
    orders = [tuple(shuffled(DECK[:4], ScriptedBits(indices))) for indices in sequences]
    assert sorted(orders) == sorted(permutations(DECK[:4]))


@pytest.mark.parametrize("too_large", range(52, 64))
def test_bits_past_the_deck_are_drawn_again_and_not_folded(too_large):
    assert draw(1, replacement=True, source=ScriptedBits([too_large, 30])) == [DECK[30]]
    assert shuffled(DECK, ScriptedBits([too_large, 30, *[0] * 50]))[0] == DECK[30]


def test_with_replacement_every_card_has_one_index_and_may_come_again():
    source = ScriptedBits([*range(52), 0])
    assert draw(53, replacement=True, source=source) == [*DECK, DECK[0]]


def test_cards_go_round_the_table_one_at_a_time():
    assert deal(3, ScriptedBits([0] * 51)) == [DECK[0:15:3], DECK[1:15:3], DECK[2:15:3]]


def test_each_draw_is_a_whole_fresh_deck_from_the_operating_system():
    first, second = (draw(52, replacement=False) for _ in range(2))
    assert sorted(first) == sorted(second) == sorted(DECK)
    assert first != second
    assert type(shuffling.SYSTEM_RANDOM) is SystemRandom


@pytest.mark.parametrize("count", [-1, 53])
def test_one_deck_gives_only_what_it_has(count):
    with pytest.raises(ValueError, match=str(count)):
        draw(count, replacement=False)
