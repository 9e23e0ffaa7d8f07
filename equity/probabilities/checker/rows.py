"""Finding the rows of a pasted table of hands, and the category that each is labelled with."""

import re
from typing import NamedTuple

from pokerlab.poker.notation import normalise
from pokerlab.poker.ranking import Category

_NUMBER_START = r"(?<![\d.,])"  # the 2 of "2 pair", but not the last digit of "123,552 pairs"
_OF_A_KIND = r"[ -]?of[ -]?a[ -]?kind"

# English and French. Where two start at the same place, the earlier one here is meant.
_LABELS = {
    Category.ROYAL_FLUSH: r"royal(?: straight)?(?: ?flush)?|quintes? (?:flush )?royales?",
    Category.STRAIGHT_FLUSH: r"straight[ -]?flush|quintes?[ -]flush",
    Category.FOUR_OF_A_KIND: rf"(?:four|{_NUMBER_START}4){_OF_A_KIND}|quads|carr[ée]",
    Category.FULL_HOUSE: r"full|boat",
    Category.FLUSH: r"flush|couleur",
    Category.STRAIGHT: r"straight|quinte|suite",
    Category.THREE_OF_A_KIND: rf"(?:three|{_NUMBER_START}3){_OF_A_KIND}|trip(?:s|le)|brelan",
    Category.TWO_PAIR: rf"(?:two|{_NUMBER_START}2|doubles?|deux)[ -]?pair",
    Category.HIGH_CARD: r"high[ -]?card|no[ -]?pair|nothing|cartes? hautes?|hauteur|rien",
    Category.ONE_PAIR: rf"(?:{_NUMBER_START}1[ -]?)?pair",
}
_LABEL = re.compile("|".join(rf"\b(?P<{c.name}>{words})" for c, words in _LABELS.items()), re.I)
_OPERATION = re.compile(r"[\d)] ?[-+*×x^] ?[\dC(]|C\(")
_TOTAL = re.compile(r"^\W*(?:grand )?(?:tota(?:l|ls|ux)|sum|somme|all|toutes)\b", re.I)
_WITHOUT_FIGURES = re.compile(
    r"\((?=[^()]*[a-z]{3})[^()]*\)"  # a remark in brackets
    r"|\b(?:5|7|52)[ -](?:cards?|cartes)\b"  # a heading
    r"|\b1 (?:chance )?(?:in|sur) \d+(?:[.,]\d+| \d{3}\b)*"  # odds
    r"|#DIV/0!"  # a spreadsheet's error
    r"|^\d{1,2}[.)] (?=[^\W\d])",  # the numbering of a list
    re.I,
)


class Row(NamedTuple):
    category: Category | None
    figures: str  # the row without its label; a tab stands for any wide gap


def rows_of(text: str) -> list[Row]:
    """The rows that hold a figure, apart from a total."""
    rows = _rows(text.splitlines())
    if len(rows) < len(Category) - 1:
        items = _rows(re.split(r"[\r\n;]|,\s", text))
        if sum(item.category is not None for item in items) > len(rows):
            return items
    return rows


def _rows(lines: list[str]) -> list[Row]:
    rows = []
    for line in lines:
        cells = (normalise(cell) for cell in re.split(r"\t| {2,}", line.replace("_", " ")))
        line = _WITHOUT_FIGURES.sub("\t", "\t".join(cells).strip())
        label = _LABEL.search(line)
        *working, result = _LABEL.sub("\t", line).split("=")
        figures = "=".join([*(side for side in working if not _OPERATION.search(side)), result])
        if re.search("[0-9]", figures) and not _TOTAL.match(line):
            rows.append(Row(Category[label.lastgroup or ""] if label else None, figures))
    return rows
