"""Conditions as links write them: `exactly 2 K`, `at-least 1 JQKhd in 1-2`, `at-least flush`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from pokerlab.poker.cards import DECK, RANK_LETTERS, RANKS, SUITS, Card
from pokerlab.poker.errors import FieldError, InputError, gettext_noop, quotable
from pokerlab.poker.events.conditions import (
    NOT_IN_PACK,
    CategoryCondition,
    Condition,
    Relation,
    SetCondition,
    cards_of_pack,
)
from pokerlab.poker.notation import RANK, RANK_OF, SUIT_OF_SYMBOL, normalise
from pokerlab.poker.ranking import Category

MAX_CONDITION_LENGTH = 400  # all 52 cards, one by one, take about 200

_RELATION = re.compile(r"(exactly|at[-_ ]?least|at[-_ ]?most)\b ?(.*)", re.I | re.A)
_COUNTED = re.compile(r"(\d{1,3}) (.+?)(?: in\b ?(.*))?", re.I | re.A)
_POSITIONS = re.compile(r"(\d{1,3})(?: ?- ?(\d{1,3}))?", re.A)
# A suit alone only at the end of a part: hK could be one card, or the hearts and the kings.
_GROUP = re.compile(rf"((?:{RANK})+)([shdc]*)|([shdc]+)$")
_CATEGORIES = {category.slug: category for category in Category}


def parse_conditions(texts: Iterable[str], pack: int, field: str) -> tuple[Condition, ...]:
    """Raises FieldError, which says which of them is at fault."""
    cards = cards_of_pack(pack)
    conditions = []
    for place, text in enumerate(texts):
        try:
            conditions.append(parse_condition(text, cards))
        except InputError as error:
            raise FieldError(error.template, field, place, **error.values) from None
    return tuple(conditions)


def parse_condition(text: str, pack: Sequence[Card]) -> Condition:
    if len(text) > MAX_CONDITION_LENGTH:
        message = gettext_noop("This text has %(length)s characters. The limit is %(limit)s.")
        raise InputError(message, length=len(text), limit=MAX_CONDITION_LENGTH)
    text = normalise(text)
    if not (start := _RELATION.fullmatch(text)):
        message = gettext_noop("“%(text)s” does not start with exactly, at-least or at-most.")
        raise InputError(message, text=quotable(text))
    relation = Relation(re.sub("^at[-_ ]?", "at-", start[1].lower()))
    if category := _CATEGORIES.get(re.sub("[- ]", "_", start[2].lower())):
        return CategoryCondition(relation, category)
    if not (counted := _COUNTED.fullmatch(start[2])):
        message = gettext_noop(
            "“%(text)s” needs a whole number and a set of cards, as in “exactly 2 K”, or a poker "
            "hand, as in “at-least two_pair”."
        )
        raise InputError(message, text=quotable(text))
    positions = None if counted[3] is None else _parse_positions(counted[3])
    return SetCondition(relation, int(counted[1]), parse_set(counted[2], pack), positions)


def parse_set(text: str, pack: Sequence[Card]) -> frozenset[Card]:
    """Ranks followed by suits, either left out to mean all. Commas unite sets."""
    plain = text.lower().replace(" ", "").translate(str.maketrans(SUIT_OF_SYMBOL))
    parts = [part for part in plain.split(",") if part]
    if not parts:
        raise InputError(gettext_noop("This set has no card in it. Choose at least one."))
    if any(_GROUP.sub("", part) for part in parts):
        message = gettext_noop(
            "“%(text)s” is not a set of cards. Write ranks and then suits, as in K, h or JQKhd."
        )
        raise InputError(message, text=quotable(text))
    cards: set[Card] = set()
    for letters, suits, suits_alone in (group for part in parts for group in _GROUP.findall(part)):
        cards.update(card for card in pack if card.suit in suits_alone)
        for letter in re.findall(RANK, letters):
            named = [Card(RANK_OF[letter], suit) for suit in suits or SUITS]
            if named[0] not in pack:
                raise InputError(NOT_IN_PACK, card=named[0], pack=len(pack))
            cards.update(named)
    return frozenset(cards)


def _parse_positions(text: str) -> range:
    match = _POSITIONS.fullmatch(text)
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        message = gettext_noop(
            "“%(text)s” is not a position or a run of them. Count from 1, the lower first, as in "
            "3 or 1-2."
        )
        raise InputError(message, text=quotable(text))
    return range(int(match[1]), int(match[2] or match[1]) + 1)


def set_text(cards: frozenset[Card]) -> str:
    """Whole suits first, so that the text means the same with the other pack."""
    whole = [s for s in SUITS if all(card in cards for card in DECK if card.suit == s)]
    ranks_by_suits: dict[str, str] = defaultdict(str)
    for rank in reversed(RANKS):
        suits = [suit for suit in SUITS if Card(rank, suit) in cards]
        if rest := "".join(suit for suit in suits if suit not in whole):
            ranks_by_suits["" if len(suits) == len(SUITS) else rest] += RANK_LETTERS[rank]
    parts = [*(ranks + suits for suits, ranks in ranks_by_suits.items()), "".join(whole)]
    return ",".join(filter(None, parts))
