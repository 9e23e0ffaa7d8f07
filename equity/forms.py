"""The one validation behind the odds page, the JSON route and the command."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext as _

from equity import engine
from equity.display.seating import seat_name
from equity.question import Question
from pokerlab.forms import (
    CardsField,
    as_validation_error,
    refuse_long_text,
)
from pokerlab.poker.ranges import disputed_terms, with_term_replaced
from pokerlab.poker.seats import Seat, parse_seat
from pokerlab.questions import QuestionForm, SeatError

# All 1,326 hands, each with a weight of 17 digits, take 34,000.
MAX_SEAT_LENGTH = 40_000


@dataclass
class SeatEntry:
    """What was entered for a seat, and what came of it."""

    text: str
    seat: Seat | None = None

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


def read_seat(text: str) -> Seat:
    refuse_long_text(text, MAX_SEAT_LENGTH)
    with as_validation_error():
        return parse_seat(text)


class OddsForm(QuestionForm):
    """Once valid it has a `question`."""

    hand = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    board = CardsField()
    dead = CardsField()

    question: Question

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.entries = [SeatEntry(text) for text in self["hand"].data or ()]

    def clean_hand(self) -> tuple[Seat, ...]:
        if not engine.MIN_SEATS <= len(self.entries) <= engine.MAX_SEATS:
            message = _("A table has 2 to 10 seats, not %(count)s.")
            raise forms.ValidationError(message % {"count": len(self.entries)})
        errors = []
        for position, entry in enumerate(self.entries):
            try:
                entry.seat = read_seat(entry.text)
            except forms.ValidationError as error:
                errors.append(SeatError(error.messages[0], position))
        if errors:
            raise forms.ValidationError(errors)
        return tuple(entry.seat for entry in self.entries if entry.seat is not None)

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        with self.refusing():
            scenario = self.asked_about(engine.Scenario(data["hand"], data["board"], data["dead"]))
            self.question = Question(
                scenario, data["method"], data["samples"], data["seed"], settings.WORK_LIMIT
            )

    def asked_about(self, entered: engine.Scenario) -> engine.Scenario:
        """A page may move on from what was entered, before anything is planned."""
        return entered

    def place_of(self, field: str, seat: int | None) -> str | None:
        return super().place_of(field, seat) if seat is None else seat_name(seat)

    @property
    def cautions(self) -> list[str]:
        """The seats' notes, for where there is no field to put them beside."""
        return [note["message"] for entry in self.entries for note in entry.notes]
