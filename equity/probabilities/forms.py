from django import forms
from django.utils.translation import gettext_lazy

from equity.probabilities.checker.reading import PastedTable, read_table
from equity.probabilities.frequencies import enumerated
from pokerlab.display.names import CATEGORY_NAMES
from pokerlab.forms import error_message, refuse_long_text
from pokerlab.poker.counting import five_card_counts
from pokerlab.poker.errors import InputError
from pokerlab.poker.ranking import Category

MAX_TABLE_LENGTH = 5_000
PLAYER_COUNTS = range(2, 10)


class CheckForm(forms.Form):
    table = forms.CharField(
        error_messages={"required": gettext_lazy("Paste or type a table first.")}
    )

    def clean_table(self) -> PastedTable:
        text = self.cleaned_data["table"]
        refuse_long_text(text, MAX_TABLE_LENGTH)
        try:
            return read_table(text, [five_card_counts(), enumerated(7)])
        except InputError as error:
            if slug := error.values.get("row"):
                error.values["row"] = CATEGORY_NAMES[Category[str(slug).upper()]]
            raise forms.ValidationError(error_message(error)) from None


class PlayersForm(forms.Form):
    players = forms.IntegerField(
        required=False,
        min_value=PLAYER_COUNTS[0],
        max_value=PLAYER_COUNTS[-1],
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), gettext_lazy("Choose from 2 to 9 players.")
        ),
    )
