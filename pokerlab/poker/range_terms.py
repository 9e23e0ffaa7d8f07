"""What one term of a range stands for: AKs, TT+, A5s-A2s, AhKh."""

import re
from typing import NamedTuple

from pokerlab.poker.cards import ACE, RANK_LETTERS
from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.notation import (
    RANK,
    RANK_OF,
    french_letters_error,
    leading_cards,
    refuse_repeats,
)
from pokerlab.poker.starting_hands import Combo, StartingHand, combo_of

_SHAPE = rf"({RANK})({RANK})([so]?)"
_TERM = re.compile(rf"{_SHAPE}(?:(\+)|-{_SHAPE})?", re.I | re.A)


class Shape(NamedTuple):
    """Two ranks, with s for suited, o for offsuit or nothing for both."""

    high: int
    low: int
    suiting: str

    @property
    def hands(self) -> list[StartingHand]:
        if self.high == self.low:
            return [StartingHand(self.high, self.low, "")]
        both = (StartingHand(self.high, self.low, "s"), StartingHand(self.high, self.low, "o"))
        return [hand for hand in both if self.suiting in ("", hand.suiting)]

    def __str__(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suiting


def term_combos(term: str) -> list[Combo]:
    """The combinations that a term names. Raises InputError when it names none."""
    if not _TERM.fullmatch(term):
        return [_single_combo(term)]
    return [combo for hand in term_hands(term) for combo in hand.combos]


def term_hands(term: str) -> list[StartingHand]:
    """The starting hands of a term that names no suits."""
    match = _TERM.fullmatch(term)
    if match is None:
        raise _not_understood(term)
    first = last = _shape(term, match[1], match[2], match[3])
    if match[4]:
        is_pair = first.high == first.low
        last = Shape(ACE, ACE, "") if is_pair else first._replace(low=first.high - 1)
    elif match[5]:
        last = _shape(term, match[5], match[6], match[7])
    return [hand for shape in _run(term, *sorted((first, last))) for hand in shape.hands]


def other_reading(term: str) -> str | None:
    """AKs-T9s for T9s+: what the tools that raise both ranks make of a connector with a plus."""
    match = _TERM.fullmatch(term)
    if match is None or not match[4]:
        return None
    shape = _shape(term, match[1], match[2], match[3])
    if shape.high == ACE or shape.high - shape.low != 1:
        return None
    return f"AK{shape.suiting}-{shape}"


def _shape(term: str, first: str, second: str, suiting: str) -> Shape:
    low, high = sorted((RANK_OF[first.lower()], RANK_OF[second.lower()]))
    if high == low and suiting:
        raise InputError(
            gettext_noop("“%(term)s”: a pair is neither suited nor offsuit. Leave out the letter."),
            term=term,
        )
    return Shape(high, low, suiting.lower())


def _run(term: str, bottom: Shape, top: Shape) -> list[Shape]:
    gap = top.high - top.low
    lows = range(bottom.low, top.low + 1)
    if bottom.suiting == top.suiting:
        if bottom.high - bottom.low == gap:
            return [Shape(low + gap, low, top.suiting) for low in lows]
        if bottom.high == top.high and gap > 0:
            return [top._replace(low=low) for low in lows]
    raise InputError(
        gettext_noop(
            "“%(term)s”: the two ends do not match. A dash joins two pairs (99-22), two hands "
            "with the same top card (A5s-A2s) or two with the same gap (T9s-54s)."
        ),
        term=term,
    )


def _single_combo(term: str) -> Combo:
    cards, error = leading_cards(term)
    if error and term.lower() in RANK_OF:
        raise error  # it says that the suit is missing
    if error or len(cards) != 2:
        raise french_letters_error(term) or _not_understood(term)
    refuse_repeats(cards)
    return combo_of(*cards)


def _not_understood(term: str) -> InputError:
    return InputError(
        gettext_noop(
            "“%(term)s” is not a hand. Write two cards (As Kh) or range terms such as "
            "QQ+, AKs, A5s-A2s or AhKh."
        ),
        term=quotable(term),
    )
