"""Ranges written with the French R, D and V. They are refused, since AD is also a card."""

import re

from pokerlab.poker.errors import InputError, gettext_noop
from pokerlab.poker.range_terms import is_term

_ENGLISH = str.maketrans("RDVrdv", "KQJKQJ")
_WORD = re.compile(r"[a-z0-9*+-]+", re.I | re.A)
_CARD = re.compile("[A-Z2-9][dtk]")  # its suit in lower case: diamonds, trèfle or carreau
_MOST_TERMS_QUOTED = 6


def french_ranks_error(text: str) -> InputError | None:
    """The refusal, with the English spelling, for a range that has such a term."""
    words = dict.fromkeys(_WORD.findall(text))
    terms = [word for word in words if _in_english(word) != word][:_MOST_TERMS_QUOTED]
    if not terms:
        return None
    return InputError(
        gettext_noop(
            "“%(terms)s” is in French ranks. In a range, write K for R, Q for D and J for V: "
            "%(english)s"
        ),
        terms=",".join(terms),
        english=",".join(map(_in_english, terms)),
    )


def has_only_terms(text: str) -> bool:
    """Whether each word is a term or a weight, in English or in French."""
    return all(is_term(_in_english(word)) or word.isdigit() for word in _WORD.findall(text))


def _in_english(word: str) -> str:
    english = word.translate(_ENGLISH)
    return english if is_term(english) and not _CARD.fullmatch(word) else word
