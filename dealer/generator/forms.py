from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from pokerlab.poker.cards import DECK

DEFAULTS = {"count": "5", "replacement": "without"}
BAD_COUNT = gettext_lazy("Enter a whole number from 1 to 52.")


class DrawForm(forms.Form):
    count = forms.IntegerField(
        min_value=1,
        max_value=len(DECK),
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), BAD_COUNT),
    )
    replacement = forms.ChoiceField(
        choices=[("without", "without"), ("with", "with")],
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), gettext_lazy("Choose with or without replacement.")
        ),
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__({name: query.get(name, default) for name, default in DEFAULTS.items()})
