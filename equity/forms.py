"""The one validation behind the odds page, the JSON route and the command."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.conf import settings
from django.utils.translation import gettext as _

from equity import engine
from equity.display.seating import seat_name
from equity.question import Question
from pokerlab.display.names import labelled
from pokerlab.forms import (
    CardsField,
    WholeNumberField,
    as_validation_error,
    error_message,
    refuse_long_text,
)
from pokerlab.poker.errors import quotable
from pokerlab.poker.ranges import disputed_terms, with_term_replaced
from pokerlab.poker.seats import Seat, parse_seat

# All 1,326 hands, each with a weight of 17 digits, take 34,000.
MAX_SEAT_LENGTH = 40_000


@dataclass
class SeatEntry:
    """What was entered for a seat, and what came of it."""

    text: str
    seat: Seat | None = None
    error: str = ""

    @property
    def notes(self) -> list[dict[str, str]]:
        """A warning, and an offer, for each term that other tools read differently."""
        if self.seat is None or self.seat.range is None:
            return []
        message = _("Here a plus raises the kicker only, so %(term)s is %(hand)s alone.")
        return [
            {
                "message": message % {"term": term, "hand": other.partition("-")[2]},
                "offer": _("Use %(other)s") % {"other": other},
                "text": with_term_replaced(self.text, term, other),
            }
            for term, other in disputed_terms(self.text).items()
        ]


class Fault(NamedTuple):
    field: str
    seat: int | None
    message: str

    @property
    def full_message(self) -> str:
        """The message for a reader who does not see it beside its field."""
        places = {
            "board": _("Board"),
            "dead": _("Dead cards"),
            "samples": _("Samples"),
            "seed": _("Seed"),
        }
        place = places.get(self.field)
        if self.seat is not None:
            place = seat_name(self.seat)
        return self.message if place is None else labelled(place, self.message)


def read_seat(text: str) -> Seat:
    refuse_long_text(text, MAX_SEAT_LENGTH)
    with as_validation_error():
        return parse_seat(text)


class OddsForm(forms.Form):
    """Once valid it has a `question`; otherwise `faults` says what is wrong, and where."""

    hand = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    board = CardsField()
    dead = CardsField()
    method = forms.Field(required=False)
    samples = WholeNumberField(1, engine.MAX_SAMPLES)
    seed = WholeNumberField(0, engine.MAX_SEED)

    question: Question

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.entries = [SeatEntry(text) for text in self["hand"].data or ()]

    def clean_hand(self) -> None:
        if not engine.MIN_SEATS <= len(self.entries) <= engine.MAX_SEATS:
            message = _("A table has 2 to 10 seats, not %(count)s.")
            raise forms.ValidationError(message % {"count": len(self.entries)})
        for entry in self.entries:
            try:
                entry.seat = read_seat(entry.text)
            except forms.ValidationError as error:
                entry.error = error.messages[0]

    def clean_method(self) -> str:
        typed = self.cleaned_data["method"] or ""
        method = typed.strip().lower() or "auto"
        if method not in ("auto", "exact", "estimate"):
            message = _("“%(text)s” is not a method. Write auto, exact or estimate.")
            raise forms.ValidationError(message % {"text": quotable(typed)})
        return method

    def clean(self) -> None:
        if self.faults:
            return
        data = self.cleaned_data
        seats = tuple(entry.seat for entry in self.entries if entry.seat is not None)
        try:
            self.question = Question(
                engine.Scenario(seats, data["board"], data["dead"]),
                data["method"],
                data["samples"] or engine.DEFAULT_SAMPLES,
                data["seed"],
                settings.WORK_LIMIT,
            )
        except engine.ScenarioError as error:
            self.refuse(error)

    def is_valid(self) -> bool:
        return self.is_bound and not self.faults

    def refuse(self, error: engine.ScenarioError) -> None:
        """Put the engine's refusal beside the field that it is about."""
        if error.seat is None:
            self.add_error(error.field, error_message(error))
        else:
            self.entries[error.seat].error = error_message(error)

    @property
    def cautions(self) -> list[str]:
        """The seats' notes, for where there is no field to put them beside."""
        return [note["message"] for entry in self.entries for note in entry.notes]

    @property
    def faults(self) -> list[Fault]:
        of_fields = [Fault(name, None, str(errors[0])) for name, errors in self.errors.items()]
        of_seats = [Fault("hand", n, e.error) for n, e in enumerate(self.entries) if e.error]
        return of_seats + of_fields
