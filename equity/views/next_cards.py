"""What each next card would do, for the odds page's deck and its projector view."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from equity import engine
from equity.display.next_cards import UnseenCards
from equity.forms import OddsForm
from equity.question import Question
from pokerlab.hosting.workload import calculated


@require_POST
def next_cards(request: HttpRequest) -> HttpResponse:
    form = OddsForm(request.POST)
    context: dict[str, object] = {"form": form}
    if form.is_valid() and len(form.question.scenario.board) in (3, 4):
        with form.refusing():
            coming = _coming_cards(request, form.question)
            context["unseen"] = UnseenCards(form.question.scenario, coming)
    return render(request, "equity/_next_cards.html", context)


def _coming_cards(request: HttpRequest, question: Question) -> engine.ComingCards:
    planned = engine.prepare_next_cards(question.scenario, work_limit=settings.WORK_LIMIT)
    # The link of an exact result has no seed, and all who follow it must see the same figures.
    seed = 0 if question.plan.exact else question.seed
    key = ("next cards", question.key)
    return calculated(request, planned.plan.work, partial(planned.run, seed), key=key)
