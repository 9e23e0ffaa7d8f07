"""What the templates show of the dealer's table, at each step of a deal and its draw."""

from collections import Counter
from typing import Any

from django.urls import reverse

from dealer.display.choice import Choice, Portion
from dealer.display.showdown import ladder, showdown_context
from dealer.state import DealerState, Pin
from equity import engine
from pokerlab.display.names import describe
from pokerlab.poker.cards import DECK, codes
from pokerlab.poker.ranking import Category
from pokerlab.poker.showdown import Showdown


def table_context(
    state: DealerState, tally: Counter[Category], results: list[engine.DrawResult]
) -> dict[str, Any]:
    """`results` say who wins with the present marks, then with the pinned choice. May be empty."""
    showdown = Showdown(dict(enumerate(state.present_hands, start=1))) if state.hands else None
    tallied = {kind: Portion(tally[kind], tally.total() or 1) for kind in Category}
    steps = ladder(None if state.is_hidden else showdown)
    return {
        "state": state,
        "ladder": [{**step, "tallied": tallied[step["category"]]} for step in steps],
        "hands_tallied": tally.total(),
        **(_seats(state, showdown, results) if showdown else {}),
    }


def _seats(
    state: DealerState, showdown: Showdown, results: list[engine.DrawResult]
) -> dict[str, Any]:
    chosen = showdown.hands[state.guess - 1] if state.guess else None
    context = showdown_context(showdown, chosen)
    if state.player and not state.is_hidden:
        context |= _draw(state, state.player, context["seats"])
    if state.player and results:
        context |= _contest(state.player, context["seats"], results)
    return {
        **context,
        "has_guessed": state.guess or state.called,
        "is_right": chosen in showdown.winners or state.called == showdown.winners[0].category,
        "cards_left": len(DECK) - 5 * state.players - len(state.drawn or ()),
        "comparison": reverse("dealer:compare", query={"hand": [*map(codes, state.present_hands)]}),
    }


def _draw(state: DealerState, player: int, seats: list[dict[str, Any]]) -> dict[str, Any]:
    choices = [Choice(state.position, seat) for seat in range(state.players)]
    present, pinned = choices[player - 1], state.pinned_position
    shown = [*([Choice(pinned, player - 1)] if pinned else []), present]
    return {
        "seats": [
            {**seat, **_seat_in_the_draw(choice, seat["hand"].category)}
            for seat, choice in zip(seats, choices, strict=True)
        ],
        "choice": present,
        "shown_choices": shown,
        "is_pinned": pinned is not None,
        "next_pin": str(Pin(player, state.position.keep[player - 1])),
        "category_rows": [(kind, [each.categories[kind] for each in shown]) for kind in Category],
        "reached": seats[player - 1]["hand"].category if state.drawn is not None else None,
    }


def _seat_in_the_draw(choice: Choice, category: Category) -> dict[str, Any]:
    return {
        "choice": choice,
        "name_before": describe(choice.before.ranking),
        "likelihood": choice.categories[category],
    }


def _contest(
    player: int, seats: list[dict[str, Any]], results: list[engine.DrawResult]
) -> dict[str, Any]:
    present, pinned = results[0], results[-1]
    return {
        "seats": [
            {**seat, "figures": figures, "bar": _bar(figures)}
            for seat, figures in zip(seats, present.players, strict=True)
        ],
        "basis": present.basis,
        "pinned_figures": pinned.players[player - 1],
        "pinned_basis": pinned.basis,
    }


def _bar(figures: engine.DrawFigures) -> dict[str, str]:
    """As SVG lengths."""
    return {"win": f"{figures.win:.3%}", "tie": f"{figures.tie:.3%}"}
