"""The seat fields and the range grid ask here what a text means: there is one parser."""

from collections import defaultdict
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from equity import engine
from equity import forms as odds_forms
from pokerlab.forms import WholeNumberField, readable_cards
from pokerlab.poker.cards import codes
from pokerlab.poker.range_printing import format_range
from pokerlab.poker.ranges import Range
from pokerlab.poker.seats import Seat
from pokerlab.poker.starting_hands import (
    COMBOS,
    STARTING_HANDS,
    Combo,
    StartingHand,
    starting_hand_of,
)

HAND_NAMED = {str(hand): hand for hand in STARTING_HANDS}


class SeatTextForm(forms.Form):
    """A seat's text, and at most one change to make: paint some hands, or take the top percent."""

    text = forms.Field(required=False)
    paint = forms.Field(required=False)
    weight = WholeNumberField(0, 100)
    top = WholeNumberField(0, 100)

    def clean_paint(self) -> list[str]:
        names = (self.cleaned_data["paint"] or "").split()
        if not HAND_NAMED.keys() >= set(names):
            raise forms.ValidationError(_("Only the 169 hands of the grid can be painted."))
        return names

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        text = data["text"] or ""
        if data["top"] is not None:
            text = format_range(top_hands(data["top"]))
        elif data["paint"]:
            weights = dict(_weights(_seat(text)))
            for name in data["paint"]:
                weights |= dict.fromkeys(HAND_NAMED[name].combos, (data["weight"] or 0) / 100)
            text = format_range({combo: weight for combo, weight in weights.items() if weight})
        data |= {"text": text, "seat": _seat(text)}


@require_POST
def read_seat(request: HttpRequest) -> HttpResponse:
    form = SeatTextForm(request.POST)
    if not form.is_valid():
        cards = [card.code for card in readable_cards(request.POST.get("text", ""))[:2]]
        return JsonResponse({"cards": cards, "error": next(iter(form.errors.values()))[0]})
    return JsonResponse(_reading(form.cleaned_data["text"], form.cleaned_data["seat"]))


def top_hands(percentage: int) -> Range:
    """The strongest hands against one random hand, as near to the percentage as whole hands get."""
    equities = engine.starting_hand_equities(1)
    wanted = len(COMBOS) * percentage / 100
    weights: dict[Combo, float] = {}
    for hand in sorted(equities, key=equities.__getitem__, reverse=True):
        if len(weights) + len(hand.combos) / 2 > wanted:
            break
        weights |= dict.fromkeys(hand.combos, 1.0)
    return weights


def _seat(text: str) -> Seat | None:
    return odds_forms.read_seat(text) if text.strip() else None


def _weights(seat: Seat | None) -> Range:
    if seat is None:
        return {}
    return seat.range or {c: 1.0 for c in COMBOS if all(card in c for card in seat.cards)}


def _reading(text: str, seat: Seat | None) -> dict[str, Any]:
    weights = _weights(seat)
    totals: defaultdict[StartingHand, float] = defaultdict(float)
    for combo, weight in weights.items():
        totals[starting_hand_of(combo)] += weight
    return {
        "text": text,
        "kind": seat.kind if seat else None,
        "cards": [card.code for card in seat.cards] if seat else [],
        "combos": [codes(combo) for combo in weights],
        "grid": {str(hand): total / len(hand.combos) for hand, total in totals.items()},
        "notes": odds_forms.SeatEntry(text, seat).notes,
    }
