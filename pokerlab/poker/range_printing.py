"""Writing a range in few characters, so that it fits a link."""

from collections import defaultdict
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from pokerlab.poker.cards import ACE, RANKS, codes
from pokerlab.poker.range_terms import Shape, term_combos
from pokerlab.poker.ranges import Range
from pokerlab.poker.starting_hands import COMBOS, STARTING_HANDS

_BIT = {hand: 1 << position for position, hand in enumerate(STARTING_HANDS)}
_BIT_BY_COMBO = [(term_combos(codes(hand.combos[0])), bit) for hand, bit in _BIT.items()]
_CODE_OF = {combo: codes(combo) for combo in COMBOS}


class _Term(NamedTuple):
    text: str
    hands: int  # one bit per starting hand
    along_kickers: bool  # false for a diagonal such as T9s-54s
    place: int  # in the customary order


def format_range(weights: Range) -> str:
    """The shortest notation found for the range. It reads back as the same range."""
    whole_hands: defaultdict[float, int] = defaultdict(int)
    loose = dict(weights)
    for hand in STARTING_HANDS:
        weight = weights.get(hand.combos[0])
        if weight and all(weights.get(combo) == weight for combo in hand.combos):
            whole_hands[weight] |= _BIT[hand]
            for combo in hand.combos:
                del loose[combo]
    terms = defaultdict(list, {weight: _cover(hands) for weight, hands in whole_hands.items()})
    for combo, code in _CODE_OF.items():
        if (weight := loose.get(combo)) is not None:
            terms[weight].append(code)
    return ",".join(_weighted(terms[weight], weight) for weight in sorted(terms, reverse=True))


def _weighted(terms: list[str], weight: float) -> str:
    if weight == 1:
        return ",".join(terms)
    share = Decimal(repr(weight))
    if len(terms) == 1:
        return f"{terms[0]}:{share:f}"
    percent = f"{(share * 100).normalize():f}"
    each = ",".join(f"{term}:{share:f}" for term in terms)
    return min(each, f"[{percent}]{','.join(terms)}[/{percent}]", key=len)


def _cover(hands: int) -> list[str]:
    """The true minimum is a set cover; the best of three greedy covers comes close at once."""
    candidates = (term for bit, terms in _terms_by_first_hand() if bit & hands for term in terms)
    fitting = sorted((t for t in candidates if not t.hands & ~hands), key=lambda term: term.place)
    if len(fitting) == 1:
        return [fitting[0].text]
    rows = [term for term in fitting if term.along_kickers]
    one_suiting = [term for term in rows if term.text[0] == term.text[1] or _has_suiting(term)]
    covers = [_greedy_cover(hands, terms) for terms in (one_suiting, rows, fitting)]
    return min(covers, key=lambda cover: len(",".join(cover)))


def _has_suiting(term: _Term) -> bool:
    return "s" in term.text or "o" in term.text


def _greedy_cover(hands: int, terms: list[_Term]) -> list[str]:
    chosen = set()
    left = terms
    while hands:
        best = max(left, key=lambda term: (term.hands & hands).bit_count() / (len(term.text) + 1))
        chosen.add(best)
        hands &= ~best.hands
        left = [term for term in left if term.hands & hands]
    # A later term may have made an earlier one needless.
    for term in sorted(chosen, key=lambda term: (-len(term.text), term.text)):
        others = 0
        for other in chosen - {term}:
            others |= other.hands
        if not term.hands & ~others:
            chosen.remove(term)
    return [term.text for term in terms if term in chosen]


@cache
def _terms_by_first_hand() -> list[tuple[int, list[_Term]]]:
    by_first = defaultdict(list)
    for term in _all_terms():
        by_first[term.hands & -term.hands].append(term)
    return list(by_first.items())


def _all_terms() -> list[_Term]:
    """Every term without suits, in the customary order: pairs, then suited before offsuit."""
    texts = dict.fromkeys(_runs([Shape(rank, rank, "") for rank in RANKS], plus=True), True)
    for suiting in ("s", "", "o"):
        for high in RANKS:
            kickers = [Shape(high, low, suiting) for low in RANKS if low < high]
            texts |= dict.fromkeys(_runs(kickers, plus=True), True)
        for gap in range(1, ACE - 2):
            diagonal = [Shape(high, high - gap, suiting) for high in RANKS if high - gap >= 2]
            texts |= {text: False for text in _runs(diagonal, plus=False) if text not in texts}
    return [_Term(text, _hands_of(text), texts[text], place) for place, text in enumerate(texts)]


def _runs(shapes: list[Shape], plus: bool) -> list[str]:
    """Every stretch of a line of shapes, which is given from the top down."""
    texts = []
    for place, top in enumerate(shapes):
        texts.append(str(top))
        if plus and place == 0:
            texts += [f"{bottom}+" for bottom in shapes[1:]]
        else:  # two neighbours are as short, and plainer, with a comma between them
            texts += [f"{top}-{bottom}" for bottom in shapes[place + 2 :]]
    return texts


def _hands_of(term: str) -> int:
    combos = term_combos(term)
    return sum(bit for one_combo, bit in _BIT_BY_COMBO if combos & one_combo)
