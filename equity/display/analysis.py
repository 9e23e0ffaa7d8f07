"""The parts of the analysis: which apply to a scenario, and what each one's template needs."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from equity import engine
from equity.display.charts import LineChart, evenly
from equity.display.seating import SeatGroup, seat_groups
from equity.question import Question
from equity.streets import STREET_NAMES
from pokerlab.display.heat import HEAT_STEPS
from pokerlab.poker.cards import DECK, RANKS, SUITS, Card
from pokerlab.poker.outs import leaders, outs
from pokerlab.poker.ranking import Category

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Context = dict[str, Any]


class Part(NamedTuple):
    title: "StrOrPromise"
    applies: Callable[[engine.Scenario], bool]
    context: Callable[[Question, engine.Checkpoint], Context]


class CategoryRow(NamedTuple):
    category: Category
    exactly: float
    at_least: float

    @property
    def bar_widths(self) -> tuple[str, str]:
        return f"{self.exactly:.2%}", f"{self.at_least:.2%}"


def _next_cards(question: Question, checkpoint: engine.Checkpoint) -> Context:
    scenario = question.scenario
    coming = engine.next_cards(scenario, seed=question.seed, checkpoint=checkpoint)
    equities = {next_card.card: next_card.result.players[0].equity for next_card in coming}

    def cell(card: Card) -> tuple[Card, float | None, int]:
        return card, equities.get(card), round(equities.get(card, 0) * HEAT_STEPS)

    return {
        "basis": _weakest(next_card.result.basis for next_card in coming),
        "suits": [[cell(Card(rank, suit)) for rank in RANKS] for suit in SUITS],
        **(_outs(scenario) if all(seat.is_known for seat in scenario.seats) else {}),
    }


def _outs(scenario: engine.Scenario) -> Context:
    hands = [seat.cards for seat in scenario.seats]
    unseen = [card for card in DECK if card not in scenario.known_cards]
    in_front = leaders(hands, scenario.board)
    found = outs(hands, scenario.board, unseen)
    return {
        "unseen": len(unseen),
        "outs": [
            (group, found[position], position in in_front)
            for position, group in enumerate(seat_groups(scenario.seats))
        ],
    }


def _final_hands(question: Question, checkpoint: engine.Checkpoint) -> Context:
    final = engine.final_hands(question.scenario, seed=question.seed, checkpoint=checkpoint)

    def rows(group: SeatGroup) -> list[CategoryRow]:
        shares = [group.mean([player[c] for player in final.players]) for c in Category]
        # Where nothing worse can happen the sum is certain, whatever the floats add up to.
        return [
            CategoryRow(c, shares[c - 1], sum(shares[:c]) if any(shares[c:]) else 1.0)
            for c in Category
        ]

    groups = seat_groups(question.scenario.seats)
    return {"basis": final.basis, "seats": [(group, rows(group)) for group in groups]}


def _streets(question: Question, checkpoint: engine.Checkpoint) -> Context:
    results = question.answer_by_street(checkpoint)
    streets = [str(STREET_NAMES[size]) for size in results]
    rows = [
        (group.name, [group.mean([p.equity for p in r.players]) for r in results.values()])
        for group in seat_groups(question.scenario.seats)
    ]
    series = [(name, evenly(equities)) for name, equities in rows]
    return {
        "basis": _weakest(result.basis for result in results.values()),
        "chart": LineChart(_("Equity street by street"), _("Street"), _("Equity"), streets, series),
        "streets": streets,
        "rows": rows,
        "bases": [result.basis for result in results.values()],
    }


def _starting_hands(question: Question, checkpoint: engine.Checkpoint) -> Context:
    scenario = question.scenario
    options: dict[str, Any] = {"seed": question.seed, "checkpoint": checkpoint}
    return {
        "ranges": [
            (group, engine.equity_by_starting_hand(scenario, position, **options))
            for position, group in enumerate(seat_groups(scenario.seats))
            if group.seat.range
        ]
    }


def _crowds(question: Question, checkpoint: engine.Checkpoint) -> Context:
    results = engine.equity_against_crowds(
        question.scenario, seed=question.seed, checkpoint=checkpoint
    )
    equities = [result.players[0].equity for result in results.values()]
    even_shares = [1 / (opponents + 1) for opponents in results]
    chart = LineChart(
        _("Your equity against random opponents"),
        _("Random opponents"),
        _("Equity"),
        [str(opponents) for opponents in results],
        [(_("Your hand"), evenly(equities)), (_("An average hand"), evenly(even_shares))],
        highest=ceil(max(*equities, 0.5) * 10) / 10,
    )
    bases = [result.basis for result in results.values()]
    return {
        "basis": _weakest(bases),
        "chart": chart,
        "rows": list(zip(results, equities, even_shares, bases, strict=True)),
    }


def _weakest(bases: Iterable[engine.Basis]) -> engine.Basis:
    return max(bases, key=lambda basis: basis.bound)


# Each has a template of its name in templates/equity/analysis/.
PARTS = {
    "next_cards": Part(
        gettext_lazy("Your equity after each next card"),
        lambda s: len(s.board) in (3, 4),
        _next_cards,
    ),
    "final_hands": Part(gettext_lazy("The final hand"), lambda s: True, _final_hands),
    "streets": Part(gettext_lazy("Equity street by street"), lambda s: bool(s.board), _streets),
    "starting_hands": Part(
        gettext_lazy("Equity by starting hand"),
        lambda s: len(s.seats) == 2 and any(seat.range for seat in s.seats),
        _starting_hands,
    ),
    "crowds": Part(
        gettext_lazy("Your equity against random opponents"), lambda s: s.seats[0].is_known, _crowds
    ),
}


def parts_for(scenario: engine.Scenario) -> list[str]:
    """The names of the parts that apply, in the order in which they are shown."""
    return [name for name, part in PARTS.items() if part.applies(scenario)]
