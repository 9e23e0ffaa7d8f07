"""Whatever is typed, a parser reads it or refuses it in words; and what it reads, it can write."""

import pytest
from hypothesis import given

from pokerlab.forms import error_message
from pokerlab.poker.cards import codes
from pokerlab.poker.errors import InputError
from pokerlab.poker.notation import normalise, parse_cards
from pokerlab.poker.range_printing import format_range
from pokerlab.poker.ranges import disputed_terms, parse_range, with_terms_replaced
from pokerlab.poker.seats import parse_seat
from tests.fuzz.strategies import fuzzed, typed_text


@pytest.mark.parametrize(
    ("parse", "write"),
    [(parse_cards, codes), (parse_range, format_range), (parse_seat, lambda seat: seat.text)],
    ids=["cards", "range", "seat"],
)
@fuzzed()
@given(text=typed_text)
def test_text_is_read_or_clearly_refused(parse, write, text):
    try:
        read = parse(text)
    except InputError as error:
        message = error_message(error)
        assert message.replace("\xa0", " ").isprintable()
        assert len(message) < 300
    else:
        assert parse(write(read)) == read


@fuzzed()
@given(text=typed_text)
def test_the_other_reading_of_a_range_is_a_range(text):
    try:
        seat = parse_seat(text)
    except InputError:
        return
    if seat.range is not None:
        assert all(0 < weight <= 1 for weight in seat.range.values())
        assert parse_seat(seat.as_typed) == seat
        if readings := disputed_terms(text):
            assert all(map(parse_range, readings.values()))
            assert not disputed_terms(with_terms_replaced(text, readings))


def test_no_character_swells_when_it_is_normalised():
    text = "".join(map(chr, range(0x10000)))
    assert len(normalise(text)) <= len(text)
    assert normalise("ﷺ㎯") == "ﷺ㎯"
    assert parse_cards("⑩♠ Ａｓ") == parse_cards("Ts As")


def test_a_run_of_accents_is_not_sorted_which_would_take_quadratic_time():
    accents = "\u0301\u0316" * 100
    assert normalise(accents) == accents
    assert parse_seat("ale\u0301atoire").is_random


def test_a_repeated_term_keeps_its_last_weight_over_the_terms_between():
    assert parse_range("AKs:0.1, AK:0.2, AKs:0.3") == parse_range("AKo:0.2, AKs:0.3")
    assert parse_range("AK:0.1, AKs:0.2, AK:0.3") == parse_range("AK:0.3")
