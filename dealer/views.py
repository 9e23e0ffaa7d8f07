from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from dealer.display import ladder, showdown_context
from dealer.forms import (
    DEFAULT_PLAYERS,
    MAX_HANDS,
    MAX_PLAYERS,
    DealForm,
    ShowdownForm,
)
from pokerlab.display.names import describe, player_label
from pokerlab.htmx import HtmxRequest
from pokerlab.poker import shuffling
from pokerlab.poker.cards import DECK, Card, codes
from pokerlab.poker.showdown import Showdown


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def deal(request: HtmxRequest) -> HttpResponse:
    """A POST deals. A GET shows the table that its address holds, so a table can be linked to."""
    form = DealForm(request.POST if request.method == "POST" else request.GET)
    hands = form.cleaned_data["hand"] if form.is_valid() else []
    if request.method == "POST" and form.is_valid():
        hands = shuffling.deal(form.cleaned_data["players"])
        if not request.htmx:
            kept = {k: request.POST[k] for k in ("practice", "view", "deck") if k in request.POST}
            return redirect(reverse("dealer:deal", query={"hand": [*map(codes, hands)], **kept}))
    context = {
        "errors": [errors[0] for errors in form.errors.values()],
        "choices": range(1, MAX_PLAYERS + 1),
        "players": len(hands) or form.cleaned_data.get("players", DEFAULT_PLAYERS),
        "practice": form.cleaned_data["practice"],
        **(_table(hands, form.cleaned_data) if hands else {"ladder": ladder()}),
    }
    return render(request, "dealer/_table.html" if request.htmx else "dealer/deal.html", context)


def _table(hands: list[tuple[Card, ...]], asked: dict[str, Any]) -> dict[str, Any]:
    showdown = Showdown(dict(enumerate(hands, start=1)))
    hidden = asked["practice"] and not (asked["guess"] or asked["reveal"])
    written = [codes(hand) for hand in hands]
    state = {"hand": written, "guess": asked["guess"], "reveal": asked["reveal"] and "on"}
    return {
        **showdown_context(showdown),
        "ladder": ladder(None if hidden else showdown),
        "hidden": hidden,
        "guess": asked["guess"],
        "guessed_right": any(hand.player == asked["guess"] for hand in showdown.winners),
        "cards_left": len(DECK) - 5 * len(hands),
        "hands": written,
        "state": urlencode({name: value for name, value in state.items() if value}, doseq=True),
        "comparison": reverse("dealer:compare", query={"hand": written}),
    }


@require_safe
@vary_on_headers("HX-Request")
def compare(request: HtmxRequest) -> HttpResponse:
    form = ShowdownForm(request.GET, skip_empty=True)
    context: dict[str, Any] = {}
    if form.is_valid():
        showdown = form.showdown()
        context = showdown_context(showdown)
        context["uneven"] = len({len(hand.cards) for hand in showdown.hands}) > 1
    elif "add" not in request.GET and (form.texts or form.data["board"]):
        context["faults"] = [
            {"field": name, "message": message, "beside_field": form.errors.get(name, [""])[0]}
            for name, message in form.faults()
        ]
    if request.htmx:
        return render(request, "dealer/_comparison.html", context)
    context |= _card_fields(request, form, show_errors="faults" in context)
    return render(request, "dealer/compare.html", context)


def _card_fields(request: HttpRequest, form: ShowdownForm, show_errors: bool) -> dict[str, Any]:
    def field(name: str) -> dict[str, Any]:
        error = form.errors[name][0] if show_errors and name in form.errors else ""
        text, cards = form.data.get(name, ""), form.cards.get(name, ())
        return {"id": name, "text": text, "cards": cards, "error": error}

    count = min(max(len(form.texts), 2) + ("add" in request.GET), MAX_HANDS)
    hands = [{**field(f"hand-{n}"), "label": player_label(n)} for n in range(1, count + 1)]
    own_cards_only = any(len(hand["cards"]) > 2 for hand in hands) and not form.data["board"]
    return {
        "hands": hands,
        "board": field("board"),
        "slots": 5 if own_cards_only or request.GET.get("game") == "five" else 2,
        "max_hands": MAX_HANDS,
        "ladder": ladder(),
    }


@require_safe
def api_showdown(request: HttpRequest) -> HttpResponse:
    form = ShowdownForm(request.GET, skip_empty=False)
    if not form.is_valid():
        name, message = form.faults()[0]
        error = {"field": "board" if name == "board" else "hand", "message": message}
        return JsonResponse({"error": error}, status=400)
    showdown = form.showdown()
    hands = [
        {
            "cards": [card.code for card in hand.cards],
            "best": [card.code for card in hand.best],
            "category": hand.category.slug,
            "index": hand.category.value,
            "description": describe(hand.ranking),
        }
        for hand in showdown.hands
    ]
    return JsonResponse({"winners": [hand.player - 1 for hand in showdown.winners], "hands": hands})
