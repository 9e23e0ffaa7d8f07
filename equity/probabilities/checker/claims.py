"""What a table says that it is. The figures decide the reading, but may not contradict this."""

import re

from equity.probabilities.checker.figures import Unit

_UNIT_WORDS = {
    Unit.ODDS: r"odds against|\bcotes? contre",
    Unit.ONE_IN: r"\b(?:1|one|une?) (?:chance )?(?:in|sur)\b",
    Unit.PERCENT: r"%|per ?cent|pour ?cent",
}
_CARDS = r"[ -]?(?:cards?|cartes)\b"


def contradicts_unit(heading: str, unit: Unit) -> bool:
    named = [unit for unit, words in _UNIT_WORDS.items() if re.search(words, heading, re.I)]
    return bool(named) and unit not in named


def contradicts_hands(title: str, page_pack: int | None, cards: int, pack: int) -> bool:
    """A title may well say "five cards" of the best five among seven, so that claims nothing."""
    packs = [int(size) for size in re.findall(rf"\b([35]2){_CARDS}", title, re.I)]
    is_of_seven = re.search(rf"\b(?:7|seven|sept){_CARDS}", title, re.I)
    return pack not in (packs or [page_pack or pack]) or (bool(is_of_seven) and cards != 7)
