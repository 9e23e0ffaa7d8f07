"""The dealer's page."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from dealer.display.showdown import ladder, showdown_context
from dealer.forms.table import DEFAULT_PLAYERS, MAX_PLAYERS, DealForm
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
