"""What the dealer's page accepts."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pokerlab.forms import CardsField, as_validation_error
from pokerlab.poker.cards import Card
from pokerlab.poker.notation import refuse_repeats

DEFAULT_PLAYERS = 4
MAX_PLAYERS = 5

_BAD_PLAYERS = gettext_lazy("Choose from 1 to 5 players.")
_BAD_GUESS = gettext_lazy("Choose one of the hands on the table.")


class DealtHandsField(forms.Field):
    """The hands of a table that a link reopens."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[tuple[Card, ...]]:
        hands = [CardsField().clean(text) for text in value or []]
        if len(hands) > MAX_PLAYERS or any(len(hand) != 5 for hand in hands):
            raise forms.ValidationError(_("A dealt table has 1 to 5 hands of five cards each."))
        with as_validation_error():
            refuse_repeats(card for hand in hands for card in hand)
        return hands


class DealForm(forms.Form):
    players = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_PLAYERS,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), _BAD_PLAYERS),
    )
    hand = DealtHandsField(required=False)
    practice = forms.BooleanField(required=False)
    guess = forms.IntegerField(required=False, error_messages={"invalid": _BAD_GUESS})
    reveal = forms.BooleanField(required=False)

    def clean_players(self) -> int:
        return self.cleaned_data["players"] or DEFAULT_PLAYERS

    def clean_guess(self) -> int | None:
        guess: int | None = self.cleaned_data["guess"]
        hands = self.cleaned_data.get("hand")
        if hands and guess is not None and not 1 <= guess <= len(hands):
            raise forms.ValidationError(_BAD_GUESS)
        return guess
