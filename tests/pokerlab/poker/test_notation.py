import random

import pytest

from pokerlab.poker.cards import DECK, RANK_LETTERS, codes
from pokerlab.poker.errors import InputError
from pokerlab.poker.notation import parse_cards
from tests.reference import cases

SYMBOLS = {"s": "♠♤", "h": "♥♡❤", "d": "♦♢", "c": "♣♧"}
FRENCH = {11: "V", 12: "D", 13: "R"}
GAPS = ["", " ", "\u00a0", "\u202f", "\t", "\r\n", ", ", ";", " - ", "–", "] [", "\u200b", "\u3000"]


def as_someone_types(card, generator):
    rank = generator.choice([RANK_LETTERS[card.rank], str(card)[:-1]])
    if generator.random() < 0.4:
        text = rank + card.suit
    else:
        rank = generator.choice([rank, FRENCH.get(card.rank, rank)])
        symbol = generator.choice(SYMBOLS[card.suit]) + generator.choice(["", "\ufe0f"])
        text = generator.choice(["", " "]).join(generator.sample([rank, symbol], 2))
    return generator.choice([str.upper, str.lower, str])(text)


@pytest.mark.parametrize("case", [case for case in cases("notation", "cards") if case["cards"]])
def test_reference_cases(case):
    assert [card.code for card in parse_cards(case["text"])] == case["cards"]


def test_any_mix_of_styles_reads_as_the_same_cards():
    generator = random.Random(1)
    for _ in range(3000):
        cards = tuple(generator.sample(DECK, generator.randint(0, 7)))
        text = "".join(as_someone_types(card, generator) + generator.choice(GAPS) for card in cards)
        assert parse_cards(text) == cards, text


def test_every_card_reads_back_from_both_its_forms():
    assert parse_cards(codes(DECK)) == parse_cards(" ".join(map(str, DECK))) == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("As A♠", "A♠ is used twice"),
        ("As 1x", "“1x” is not a card"),
        ("AsK", "“K” has no suit"),
        ("As ♥", "“♥” is not a card"),
        ("Rp", "“Rp” looks like French letters"),
        ("Dc", "“Dc” looks like French letters"),
        ("As 9t", "“9t” looks like French letters"),
        ("As\x00", "“\ufffd” is not a card"),
        ("x" * 500, "“" + "x" * 24 + "…”"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        parse_cards(text)
    assert cause in str(refusal.value)
