"""Finding the rows of a pasted table of hands, and the category that each is labelled with."""

import csv
import re
from collections.abc import Callable
from itertools import pairwise, takewhile
from math import comb
from typing import NamedTuple

from equity.probabilities.checker.figures import LINK
from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.notation import normalise
from pokerlab.poker.ranking import Category

TEN_ROWS = tuple(Category)
NINE_ROWS = TEN_ROWS[1:]  # royal flushes go with the other straight flushes

_NUMBER_START = r"(?<!\d)(?<!\d[.,])"  # the 2 of "2 pair", but not the end of "123,552 pairs"
_OF_A_KIND = r"[ -]?of[ -]?a[ -]?kind"

# English and French. Where two start at the same place, the earlier one here is meant.
_LABELS = {
    Category.ROYAL_FLUSH: r"royal(?: straight)?(?: ?flush)?|quintes? (?:flush )?royale",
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
_LABEL = re.compile(
    "|".join(rf"\b(?<!non[ -])(?P<{c.name}>{words})" for c, words in _LABELS.items()), re.I
)
_TOTAL = re.compile(
    r"(?:^\W*(?:sum|somme|all|toutes)|(?:^\W*|[,;] ?)(?:grand )?tota(?:ls?|ux))\b.*", re.I
)
_REMARK = re.compile(r"\((?![^()]*\d (?:chance|sur|contre|out))(?=[^()]*[a-z]{3})[^()]*\)", re.I)
_NO_FIGURE = re.compile(r"\b(?:5|7|32|52)[ -](?:cards?|cartes)\b|#DIV/0!", re.I)
_OPERATION = re.compile(r"[\d)] ?[-+*×x·^] ?[\dC(]|C\(|\)\(")
# Where an operation may stand: before an equals sign, or in a cell to itself.
_WORKING = re.compile(r"(?<![^\t=])[^\t=]*=|(?<=\t)(?![^\t]*\d \(?\d)[-+*×x·^C(), \d]++(?![^\t])")
_ODD_NUMBER = re.compile(r"(?<![^\s,;:=])-\d[\d.,]*|\d{30,}")
# In this order, before Unicode's plain forms are taken and after.
_BEFORE = (
    (r"[⁺⁻⁰¹²³⁴-⁹]+", r"^\g<0>"),
    (r"(?<=\d)[\xa0\u202f\u2009](?=\d{3}(?!\d))", "'"),  # these spaces never part two figures
    (r"_|\*\*(?!-)", " "),
)
_AFTER: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\d) ?[×x*·] ?10(?:\^|\*\*|(?=-\d))[({]?([-+]?\d\d?)[)}]?", r"e\1"),
    (r"(?<=\d) millions?\b", "e6"),
    # A count over all the hands is a result to check, not working to pass over.
    (r"(?<=\d) ?/ ?C\((\d\d), ?(\d)\)", lambda over: f"/{comb(int(over[1]), int(over[2]))}"),
    (r"(/ ?[\d,.' ]+?) ?[×x*·] ?100 ?%?(?= ?=)", r"\1"),
)


class Row(NamedTuple):
    category: Category | None
    text: str  # with a tab between cells
    figures: str  # the same without labels and working
    has_working: bool


class Outline(NamedTuple):
    rows: list[Row]  # all that hold a figure
    labels: list[Category]  # those that stand apart from the figures, as across the page
    title: str  # all the lines of words above the rows
    heading: str  # the last of them
    totals: list[str]
    remarks: list[str]  # in brackets, with a digit


def outline(text: str) -> Outline:
    """Raises InputError."""
    lines, remarks, totals = [], [], []
    for line in map(_plain, _unquoted(text)):
        label = _LABEL.search(line)
        for remark in _REMARK.findall(line):
            if not (label and label[0] in remark and not _LABEL.search(line.replace(remark, ""))):
                line = line.replace(remark, "…")
                remarks += [remark] * _has_figure(_row(remark).figures)
        if (total := _TOTAL.search(line)) and not _LABEL.search(total[0]):
            totals.append(total[0])
            line = line[: total.start()]
        if re.search(r"\w", line):
            lines.append(_row(line))
    rows = [line for line in lines if _has_figure(line.figures)]
    labels: list[Category] = []
    labelled = sum(row.category is not None for row in rows)
    if labelled < len(NINE_ROWS) or len(rows) >= 2 * labelled:
        rows, labels = _by_labels_alone("\t".join(line.text for line in lines), rows)
    _refuse_odd_rows(rows, labels)
    above = [*takewhile(lambda line: has_words(line.text) and not line.category, lines)]
    title = " ".join(line.text for line in above)
    return Outline(rows, labels, title, above[-1].text if above else "", totals, remarks)


def _refuse_odd_rows(rows: list[Row], apart: list[Category]) -> None:
    labels = [row.category for row in rows if row.category]
    missing = [category for category in NINE_ROWS if category not in (labels or apart)]
    once = [label for label in apart if apart.count(label) == 1]
    is_shuffled = len(once) > 3 and once not in (sorted(once), sorted(once, reverse=True))
    if missing and (is_shuffled or len(labels) == len(rows) > 1):
        raise InputError(gettext_noop("The table has no row for “%(row)s”."), row=missing[0].slug)
    twice = [label.slug for label in labels if labels.count(label) > 1]
    if twice and not missing:
        raise InputError(gettext_noop("The table has two rows for “%(row)s”."), row=twice[0])
    for row in rows:
        if odd := _ODD_NUMBER.search(row.figures):
            message = gettext_noop("“%(figure)s” cannot be a number of hands.")
            raise InputError(message, figure=quotable(odd[0].rstrip(".,")))


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", re.sub(LINK, "", text)))


def _has_figure(text: str) -> bool:
    return bool(re.search("[0-9]", text))


def _unquoted(text: str) -> list[str]:
    lines = text.splitlines()
    return ["\t".join(next(csv.reader([line]))) for line in lines] if ',"' in text else lines


def _plain(line: str) -> str:
    for pattern, replacement in _BEFORE:
        line = re.sub(pattern, replacement, line)
    line = "\t".join(map(normalise, re.split(r" *+[\t|;] *| {2,}", line.strip(" "))))
    for pattern, rewritten in _AFTER:
        line = re.sub(pattern, rewritten, line, flags=re.I)
    return line


def _row(line: str) -> Row:
    label = _LABEL.search(line)
    rest = _LABEL.sub("…", _NO_FIGURE.sub("…", line))
    figures = _WORKING.sub(lambda part: "" if _OPERATION.search(part[0]) else part[0], rest)
    return Row(_category(label) if label else None, line, figures, has_working=figures != rest)


def _category(label: re.Match[str]) -> Category:
    return Category[label.lastgroup or ""]


def _by_labels_alone(text: str, rows: list[Row]) -> tuple[list[Row], list[Category]]:
    """The rows of a text that does not give each label one line with its figures."""
    found = list(_LABEL.finditer(text))
    # A row runs from one label to the first that follows a figure, or back to the one before.
    pairs = [(a, b) for a, b in pairwise(found) if _has_figure(text[a.end() : b.start()])]
    if len(pairs) >= len(NINE_ROWS) - 1:
        if _has_figure(text[found[-1].end() :]):
            cuts = [found[0].start(), *(second.start() for _, second in pairs)]
        else:
            cuts = [first.end() for first, _ in pairs]
        pieces = (_row(text[start:end]) for start, end in pairwise([0, *cuts, len(text)]))
        return [row for row in pieces if _has_figure(row.figures)], []
    if sum(row.category is not None for row in rows) > 1:  # but too few of them
        return rows, []
    return [row._replace(category=None) for row in rows], [_category(label) for label in found]
