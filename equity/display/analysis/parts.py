"""Which parts there are, and when each applies."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy

from equity import engine
from equity.display.analysis import equities
from equity.display.analysis.analyst import Analyst, Context
from equity.display.analysis.held_hands import held_hands
from equity.display.analysis.next_cards import next_cards

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Part(NamedTuple):
    title: "StrOrPromise"
    applies: Callable[[engine.Scenario], bool]
    context: Callable[[Analyst], Context]


# Each has a template of its name in templates/equity/analysis/.
PARTS = {
    "next_cards": Part(
        gettext_lazy("Your equity after each next card"),
        lambda s: len(s.board) in (3, 4),
        next_cards,
    ),
    "final_hands": Part(gettext_lazy("The final hand"), lambda s: True, held_hands),
    "streets": Part(
        gettext_lazy("Equity street by street"), lambda s: bool(s.board), equities.streets
    ),
    "starting_hands": Part(
        gettext_lazy("Equity by starting hand"),
        lambda s: len(s.seats) == 2 and any(seat.range for seat in s.seats),
        equities.starting_hands,
    ),
    "crowds": Part(
        gettext_lazy("Your equity against random opponents"),
        lambda s: s.seats[0].is_known,
        equities.crowds,
    ),
}


def parts_for(scenario: engine.Scenario) -> list[str]:
    """The names of the parts that apply, in the order in which they are shown."""
    return [name for name, part in PARTS.items() if part.applies(scenario)]
