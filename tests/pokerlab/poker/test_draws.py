import pytest

from pokerlab.poker.cards import RANK_LETTERS, codes
from pokerlab.poker.draws import flush_draw, straight_draw
from pokerlab.poker.notation import parse_cards


@pytest.mark.parametrize(
    ("hole", "board", "completing"),
    [
        ("7h6h", "Ah9h2c", "KhQhJhTh8h5h4h3h2h"),
        ("7h6c", "Ah9h2hKd", "KhQhJhTh8h6h5h4h3h"),
        ("7h6h", "Ah9c2c", ""),  # it needs two more
        ("7h6h", "Ah9h2h", ""),  # it is a flush already
        ("7c6c", "Ah9h2hKh", ""),  # everyone has the board's four
    ],
)
def test_a_flush_draw_is_four_of_a_suit_with_a_hole_card(hole, board, completing):
    assert codes(flush_draw(parse_cards(hole), parse_cards(board))) == completing


@pytest.mark.parametrize(
    ("hole", "board", "ranks"),
    [
        ("9s8h", "7d6c2s", "T5"),
        ("9s8h", "6d5c2s", "7"),
        ("9s7h", "Jd8c5s", "T6"),
        ("As2h", "3d4cKs", "5"),
        ("AsKh", "QdJc2s", "T"),
        ("AsKh", "2d3c9s", ""),  # no straight goes round the corner
        ("9s8h", "7d6c5s", ""),  # a straight already
        ("9h8h", "7h6h2h", ""),  # a flush already
        ("2s2h", "9d8c7s6h", ""),  # the board's own draw
        ("Ts2h", "9d8c6s5h", "7"),  # higher than the board's
        ("4s4h", "9d8c6s5h", ""),  # lower than the board's
    ],
)
def test_a_straight_draw_needs_a_hole_card(hole, board, ranks):
    cards = straight_draw(parse_cards(hole), parse_cards(board))
    assert "".join(RANK_LETTERS[card.rank] for card in cards) == "".join(4 * r for r in ranks)


def test_there_is_no_draw_on_the_river():
    with pytest.raises(ValueError, match="3 or 4 cards"):
        flush_draw(parse_cards("7h6h"), parse_cards("Ah9h2c3d4d"))
