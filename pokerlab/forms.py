"""Form fields for cards, shared by the tools."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from pokerlab.figures import whole
from pokerlab.names import card_label
from pokerlab.poker.cards import Card
from pokerlab.poker.errors import InputError
from pokerlab.poker.notation import parse_cards

MAX_CARDS_LENGTH = 1_000


def error_message(error: InputError) -> str:
    """The refusal in the visitor's language."""
    values = {name: _shown(value) for name, value in error.values.items()}
    return _(error.template) % values


def _shown(value: object) -> object:
    if isinstance(value, Card):
        return card_label(value)
    return whole(value) if isinstance(value, int) else value


@contextmanager
def as_validation_error() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise forms.ValidationError(error_message(error)) from None


def refuse_long_text(text: str, limit: int) -> None:
    if len(text) > limit:
        message = _("This text has %(length)s characters. The limit is %(limit)s.")
        raise forms.ValidationError(message % {"length": whole(len(text)), "limit": whole(limit)})


class CardsField(forms.Field):
    """Cards as people type them. Cleans to a tuple of cards, which may be empty."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def to_python(self, value: str | None) -> tuple[Card, ...]:
        refuse_long_text(value or "", MAX_CARDS_LENGTH)
        with as_validation_error():
            return parse_cards(value or "")


class TypedCardsForm(forms.Form):
    text = CardsField()
