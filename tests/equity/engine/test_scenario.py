import pytest

from equity.engine import ScenarioError
from pokerlab.poker.cards import DECK, codes
from tests.equity.engine.scenarios import typed


@pytest.mark.parametrize(
    ("question", "message", "field", "seat"),
    [
        (("AsKs",), "2 to 10 seats, not 1", "hand", None),
        (("random " * 11,), "2 to 10 seats, not 11", "hand", None),
        (("AsKs QQ", "2c3c4c5c6c7c"), "at most 5 cards, not 6", "board", None),
        (("AsKs As",), "A♠ is used twice", "hand", 1),
        (("AsKs QQ", "Ks"), "K♠ is used twice", "board", None),
        (("AsKs QQ", "2c", "2c"), "2♣ is used twice", "dead", None),
        (("random random", "", codes(DECK[8:])), "needs 9 and the deck holds 8", "dead", None),
        (("AsAh AA", "Ad"), "already used", "hand", 1),
    ],
)
def test_a_table_that_cannot_exist_is_refused_with_the_place(question, message, field, seat):
    with pytest.raises(ScenarioError, match=message) as refusal:
        typed(*question)
    assert (refusal.value.field, refusal.value.seat) == (field, seat)


def test_known_cards_are_removed_from_what_each_seat_can_hold():
    scenario = typed("KsAs Qh AA:0.5 random", "2c", "3c")
    assert [len(scenario.combos(position)) for position in range(4)] == [1, 47, 3, 47 * 46 // 2]
    assert set(scenario.combos(2).values()) == {0.5}
