"""Reading a range."""

import re
from collections.abc import Mapping
from functools import cache, partial, reduce
from itertools import chain
from operator import or_

from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.french_ranks import french_ranks_error
from pokerlab.poker.notation import normalise
from pokerlab.poker.range_labels import lone_share, split_at_labels
from pokerlab.poker.range_terms import ANY_TWO, ComboSet, combos_in, other_reading, term_combos
from pokerlab.poker.range_weights import weighted_terms
from pokerlab.poker.starting_hands import Combo
from pokerlab.poker.top_hands import top_hands

# Each combination in the range with its weight, above 0 and at most 1.
Range = Mapping[Combo, float]

# Square brackets hold a weight, unless there is a rank's letter, a suit or a wildcard in them.
_BRACKETED_HANDS = re.compile(r"\[(?=[^\[\]]*[tjqkashdcx*♠♥♦♣])([^\[\]]*)\]", re.I)
_OTHER_BRACKETS = str.maketrans("(){}\"'", " " * 6)
_SPACE_IN_TERM = re.compile(r" (?:(?=[-+:%@])|(?<=[-:@] ))")
_ANY_TWO = re.compile(r"[aA](?i:ny ?(?:two|2)(?: cards)?)\b")
# Loose cards such as "A ♠ K ♠" or "As Ks", which make one term when nothing else is in the item.
_LOOSE_CARD = r"(?:(?:10|[2-9tjqkavdr]) ?[♠♥♦♣shdc]|[♠♥♦♣] ?(?:10|[2-9tjqkavdr]))"
_LOOSE_COMBO = re.compile(
    rf"(?<![^ ,;:\]-])(?=[^ ,;:]{{1,5}} ){_LOOSE_CARD} ?{_LOOSE_CARD}(?![^ ,;:@\[+-])", re.I | re.A
)
_WITH_PLUS = re.compile(r"(?<![^ ,;:\]])[^ ,;:@\[\]]+\+")


def parse_range(text: str) -> Range:
    """Read a range. Overlapping terms count once, with the last weight given."""
    text = normalise(text)
    share = lone_share(text)
    held = _listed_hands(text) if share is None else _top_share(text, share)
    if not held:
        raise InputError(gettext_noop("This range holds no hand with a weight above 0."))
    return held


def disputed_terms(text: str) -> dict[str, str]:
    """The terms of a valid range that other tools read differently, each with that reading."""
    terms = dict.fromkeys(_WITH_PLUS.findall(_unlabelled(text)) if "+" in text else ())
    return {term: reading for term in terms if (reading := other_reading(term))}


def with_terms_replaced(text: str, replacements: Mapping[str, str]) -> str:
    """The text with disputed terms exchanged. Weights stay; labels would be wrong, and go."""
    return _WITH_PLUS.sub(lambda term: replacements.get(term[0], term[0]), _unlabelled(text))


def _top_share(text: str, share: float) -> Range:
    if share > 100 or not (held := top_hands(share)):
        message = gettext_noop("“%(term)s”: a share of the hands is from 0.3%% to 100%%.")
        raise InputError(message, term=quotable(text))
    return held


def _listed_hands(text: str) -> Range:
    stretches, labels = split_at_labels(text)
    combos_of = cache(partial(_term_combos, text))
    listed = [
        [(combos_of(term), weight) for term, weight in terms]
        for terms in weighted_terms(map(_tidied, stretches))
    ]
    held = _last_weights(list(chain.from_iterable(listed)))
    sizes = len(held), sum(held.values())
    for label, before in zip(labels, listed, strict=False):
        since_last_label = reduce(or_, (combos for combos, _ in before), 0).bit_count()
        if not any(map(label.fits, (*sizes, since_last_label or len(held)))):
            raise label.refusal(len(held))
    return held


def _term_combos(text: str, term: str) -> ComboSet:
    try:
        return term_combos(term)
    except InputError as error:
        raise (french_ranks_error(term) and french_ranks_error(text)) or error from None


def _last_weights(terms: list[tuple[ComboSet, float]]) -> dict[Combo, float]:
    """From the last term back, so that each combination is set once however often it is named."""
    held, seen = {}, 0
    for combos, weight in reversed(terms):
        so_far, seen = seen, seen | combos
        if weight:
            for combo in combos_in(seen ^ so_far):
                held[combo] = weight
    return held


def _unlabelled(text: str) -> str:
    return _tidied(" ".join(split_at_labels(normalise(text))[0])).strip(" ,;")


def _tidied(text: str) -> str:
    """For a normalised text: no space inside a term, and no brackets but those of weights."""
    text = _BRACKETED_HANDS.sub(r" \1 ", text.translate(_OTHER_BRACKETS))
    text = _ANY_TWO.sub(ANY_TWO, _SPACE_IN_TERM.sub("", " ".join(text.split())))
    if " " in text:
        text = _LOOSE_COMBO.sub(lambda match: match[0].replace(" ", ""), text)
    return text
