"""Reading a range: its terms and their weights."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal

from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.notation import normalise
from pokerlab.poker.range_terms import other_reading, term_combos
from pokerlab.poker.starting_hands import Combo

# Each combination in the range with its weight, above 0 and at most 1.
Range = Mapping[Combo, float]

# A deal's weight is a product over ten seats, and must not underflow.
SMALLEST_WEIGHT = Decimal("1e-12")

_TOKEN = re.compile(r"\[[^\[\]]*\]|[^ ,;\[\]]+|[\[\]]")
_NUMBER = re.compile(r"(\d+(?:\.\d*)?|\.\d+)(e-?\d{1,3})?(%?)", re.I | re.A)
# Square brackets hold a weight, unless there is a rank's letter or a suit in them.
_BRACKETED_HANDS = re.compile(r"\[(?=[^\[\]]*[tjqkashdc♠♥♦♣])([^\[\]]*)\]", re.I)
_OTHER_BRACKETS = str.maketrans("(){}\"'", " " * 6)
_SPACE_IN_TERM = re.compile(r" (?=[-+:%])|(?<=[-:]) ")
# Loose cards such as "A ♠ K ♠" or "As Ks", which make one term when nothing else is in the item.
_LOOSE_CARD = r"(?:(?:10|[2-9tjqkavdr]) ?[♠♥♦♣shdc]|[♠♥♦♣] ?(?:10|[2-9tjqkavdr]))"
_LOOSE_COMBO = re.compile(rf"(?<![^ ,;\]]){_LOOSE_CARD} ?{_LOOSE_CARD}(?![^ ,;:\[])", re.I | re.A)
# 1,22 can only be a weight of 1 and a pair of twos, since no weight is above 1.
_DECIMAL_COMMA = re.compile(r":(?!1, ?[2-9]{2}(?![^ ,;\[]))\d+, ?\d+%?(?![^ ,;\[])", re.A)


def parse_range(text: str) -> Range:
    """Read a range. Overlapping terms count once, with the last weight given."""
    weights: dict[Combo, float] = {}
    combos_of: dict[str, list[Combo]] = {}
    last_weight: dict[str, float] = {}  # in order of last mention: a repeated term costs nothing
    for term, weight in _weighted_terms(text):
        if term not in combos_of:
            combos_of[term] = term_combos(term)
        last_weight.pop(term, None)
        last_weight[term] = weight
    for term, weight in last_weight.items():
        weights.update(dict.fromkeys(combos_of[term], weight))
    held = {combo: weight for combo, weight in weights.items() if weight}
    if not held:
        raise InputError(gettext_noop("This range holds no hand with a weight above 0."))
    return held


def disputed_terms(text: str) -> dict[str, str]:
    """The terms of a valid range that other tools read differently, each with that reading."""
    readings = {term: other_reading(term) for term in dict(_weighted_terms(text))}
    return {term: reading for term, reading in readings.items() if reading}


def with_term_replaced(text: str, term: str, replacement: str) -> str:
    """The range's text with one term exchanged for another. Its weight stays."""
    whole_term = rf"(?<![^ ,;\]]){re.escape(term)}(?![^ ,;:\[])"
    return re.sub(whole_term, replacement, _tidied(text))


def _tidied(text: str) -> str:
    text = _BRACKETED_HANDS.sub(r" \1 ", normalise(text).translate(_OTHER_BRACKETS))
    text = _SPACE_IN_TERM.sub("", normalise(text))
    return _LOOSE_COMBO.sub(lambda match: match[0].replace(" ", ""), text)


def _weighted_terms(text: str) -> Iterator[tuple[str, float]]:
    text = _tidied(text)
    if comma := _DECIMAL_COMMA.search(text):
        raise _decimal_comma(_TOKEN.findall(text[: comma.start() + 1])[-1] + comma[0][1:])
    opening, group_weight = "", 1.0
    for token in _TOKEN.findall(text):
        if token.startswith("[/"):
            if not opening or _tag_weight(token) != group_weight:
                raise _unpaired(token)
            opening, group_weight = "", 1.0
        elif token[0] in "[]":
            if opening:
                raise _unpaired(opening)
            opening, group_weight = token, _tag_weight(token)
        else:
            term, colon, weight = token.partition(":")
            yield term or token, _weight(token, weight) if colon else group_weight
    if opening:
        raise _unpaired(opening)


def _tag_weight(tag: str) -> float:
    number = tag.strip("[/] ").removesuffix("%")
    if re.fullmatch(r"\d+,\d+", number):
        raise _decimal_comma(tag)
    return _weight(tag, number + "%")


def _weight(term: str, number: str) -> float:
    match = _NUMBER.fullmatch(number)
    if match:
        weight = Decimal(match[1] + (match[2] or ""))
        whole = 100 if match[3] else 1
        if 0 < weight < SMALLEST_WEIGHT * whole:
            raise InputError(
                gettext_noop(
                    "“%(term)s”: this weight is too small. Write 0 to leave the hand out."
                ),
                term=quotable(term),
            )
        if weight <= whole:
            return float(weight / whole)
    raise InputError(
        gettext_noop(
            "“%(term)s”: a weight is a number from 0 to 1 (AQs:0.75), or from 0 to 100 in "
            "brackets ([75]AQs[/75])."
        ),
        term=quotable(term),
    )


def _decimal_comma(term: str) -> InputError:
    return InputError(
        gettext_noop(
            "“%(term)s”: a comma separates hands, so write the weight with a point, as in 0.75. "
            "To follow a weight with a hand such as 75, use a semicolon."
        ),
        term=quotable(term),
    )


def _unpaired(tag: str) -> InputError:
    return InputError(
        gettext_noop("“%(term)s” has no matching bracket. Write [25]AKs,AQs[/25]."),
        term=quotable(tag),
    )
