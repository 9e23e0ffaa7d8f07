from random import Random

import pytest

from pokerlab.poker.cards import DECK, PACKS
from pokerlab.poker.errors import InputError
from pokerlab.poker.events.conditions import CategoryCondition, Relation, SetCondition
from pokerlab.poker.events.notation import parse_condition, parse_set, set_text
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.ranking import Category


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("K", "Ks Kh Kd Kc"),
        ("JQKhd", "Jh Jd Qh Qd Kh Kd"),
        ("h", "Ah Kh Qh Jh Th 9h 8h 7h"),
        ("A,c", "As Ah Ad Ac Kc Qc Jc Tc 9c 8c 7c"),
        ("10♥, as", "Th As"),
        ("As Kd", "As Kd"),
    ],
)
def test_a_set_is_ranks_and_then_suits(text, cards):
    assert parse_set(text, PACKS[32]) == set(parse_cards(cards))


@pytest.mark.parametrize(
    "text",
    [
        "at-least 2 K in 1-3",
        " At  Least 2 k IN 1 – 3\n",
        "at_least\u00a02 ＫＫ in 1−3",
        "\ufeffatleast 2 K, in 1-3",
    ],
)
def test_a_condition_reads_the_same_however_it_is_typed(text):
    kings = frozenset(parse_cards("Ks Kh Kd Kc"))
    assert parse_condition(text, DECK) == SetCondition(Relation.AT_LEAST, 2, kings, range(1, 4))


@pytest.mark.parametrize("text", ["at-most two_pair", "at most Two Pair", "at-most two-pair"])
def test_a_category_is_named_by_its_slug(text):
    assert parse_condition(text, DECK) == CategoryCondition(Relation.AT_MOST, Category.TWO_PAIR)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 K", "does not start with"),
        ("exactly K", "needs a whole number"),
        ("exactly -1 K", "needs a whole number"),
        ("exactly 2", "needs a whole number"),
        ("exactly 2 kings", "“kings” is not a set"),
        ("exactly 2 hK", "“hK” is not a set"),
        ("exactly 2 R", "“R” is not a set"),
        ("exactly 2 ,", "no card in it"),
        ("exactly 1 5", "5♠ is not in a pack of 32"),
        ("exactly 1 K in 0", "“0” is not a position"),
        ("exactly 1 K in 3-2", "“3-2” is not a position"),
        ("exactly 1 K in", "is not a position"),
        ("exactly 1 " + "K" * 500, "The limit is 400"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_condition(text, PACKS[32])


def test_a_set_that_is_written_reads_back():
    source = Random(0)
    for size in range(1, 53):
        cards = frozenset(source.sample(DECK, size))
        assert parse_set(set_text(cards), DECK) == cards
    assert set_text(parse_set("h,K", DECK)) == "K,h"
