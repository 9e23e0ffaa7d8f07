from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from equity.probabilities.checker.figures import BARE_UNITS
from equity.probabilities.checker.reading import SKIP, Reference, read_table
from equity.probabilities.frequencies import enumerated
from pokerlab.display.names import CATEGORY_NAMES
from pokerlab.forms import PackField, error_message, refuse_long_text
from pokerlab.poker.cards import PACKS
from pokerlab.poker.errors import InputError
from pokerlab.poker.ranking import Category

MAX_TABLE_LENGTH = 5_000
PLAYER_COUNTS = range(2, 10)

_UNKNOWN_READING = {"invalid_choice": gettext_lazy("That is no way to read a table. Press Check.")}


def references() -> list[Reference]:
    return [Reference(cards, pack, enumerated(cards, pack)) for pack in PACKS for cards in (5, 7)]


class CheckForm(forms.Form):
    pack = forms.Field(required=False)  # 52 is only the default, so it claims nothing
    table = forms.CharField(
        strip=False,  # a first tab is an empty cell
        required=False,
    )
    hands = forms.ChoiceField(
        required=False,
        choices=lambda: [(reference.slug, "") for reference in references()],
        error_messages=_UNKNOWN_READING,
    )
    column = forms.MultipleChoiceField(
        required=False,
        choices=[(str(choice), "") for choice in ("", SKIP, *BARE_UNITS)],
        error_messages=_UNKNOWN_READING,
    )

    def clean_table(self) -> str:
        text: str = self.cleaned_data["table"].replace("\r\n", "\n")
        if not text.strip():
            raise forms.ValidationError(gettext_lazy("Paste or type a table first."))
        refuse_long_text(text, MAX_TABLE_LENGTH)
        return text

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        try:
            chosen = data["hands"], data["column"], 32 if data["pack"] == "32" else None
            return {"table": read_table(data["table"], references(), *chosen)}
        except InputError as error:
            if slug := error.values.get("row"):
                error.values["row"] = CATEGORY_NAMES[Category[str(slug).upper()]]
            raise forms.ValidationError(error_message(error)) from None


class PackForm(forms.Form):
    pack = PackField()


class PlayersForm(forms.Form):
    players = forms.IntegerField(
        required=False,
        min_value=PLAYER_COUNTS[0],
        max_value=PLAYER_COUNTS[-1],
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), gettext_lazy("Choose from 2 to 9 players.")
        ),
    )
