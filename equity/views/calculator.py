"""The odds page, and its results panel."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from equity import engine
from equity.display.examples import EXAMPLES
from equity.display.report import Report
from equity.display.seating import seat_name
from equity.forms import OddsForm, SeatEntry
from equity.question import query_string
from equity.streets import StreetForm
from pokerlab.hosting.workload import Overloaded, admitted
from pokerlab.htmx import HtmxRequest

SAMPLE_CHOICES = (100, 1_000, 10_000, 30_000, 50_000, 100_000, 1_000_000, 10_000_000)
PAINT_WEIGHTS = (100, 75, 50, 25)
# Every browser, proxy and mail program lets this much through.
MAX_LINK_LENGTH = 2_000


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def odds(request: HtmxRequest) -> HttpResponse:
    data = _without_spare_seats(request.POST if request.method == "POST" else request.GET)
    form = StreetForm(
        data if request.method == "POST" or data.keys() & OddsForm.base_fields else None
    )
    context: dict[str, Any] = {"form": form, "max_link_length": MAX_LINK_LENGTH}
    overloaded = None
    if "draft" in data:
        # The language switch carries a table that may be half filled, and was not asked about.
        context["is_draft"] = True
    elif form.is_valid():
        try:
            with form.refusing():
                context |= _result_context(request, form, data)
        except Overloaded as error:
            context["overloaded"] = overloaded = error
    if request.htmx:
        response = render(request, "equity/_results.html", context)
    else:
        response = render(request, "equity/odds.html", _table_context(form, data) | context)
    if overloaded:
        response.status_code = 503
        response["Retry-After"] = overloaded.retry_after
    return response


def _without_spare_seats(data: QueryDict) -> QueryDict:
    """Without JavaScript all ten seats are sent, and the blank ones are not at the table."""
    if "spare_seats" not in data:
        return data
    hands = data.getlist("hand")
    data = data.copy()
    data.setlist(
        "hand",
        hands[: engine.MIN_SEATS] + [hand for hand in hands[engine.MIN_SEATS :] if hand.strip()],
    )
    return data


def _result_context(request: HttpRequest, form: OddsForm, data: QueryDict) -> dict[str, Any]:
    question = form.question
    if question.seed is None:
        question.seed = engine.new_seed()  # chosen here, so that it serves every street
    shows_streets = "street" in data or bool(data.get("streets"))
    present = len(question.scenario.board)
    with admitted(
        request, question.work_by_street if shows_streets else question.plan.work
    ) as checkpoint:
        if shows_streets:
            results = question.answer_by_street(checkpoint)
        else:
            results = {present: question.answer(checkpoint)}
    parameters = question.parameters()
    if all(result.basis.exact for result in results.values()):
        parameters = [(name, value) for name, value in parameters if name != "seed"]
    return {
        "board_cards": question.scenario.board,
        "report": Report(question, results.pop(present), results),
        "board_text": " ".join(card.code for card in question.scenario.board),
        "seed": dict(parameters).get("seed", ""),
        "parameters": parameters,
        "query": query_string(parameters),
        "shows_streets": shows_streets,
        "dealt": "street" in data,
    }


def _table_context(form: OddsForm, data: QueryDict) -> dict[str, Any]:
    entries = form.entries + [SeatEntry("")] * (engine.MIN_SEATS - len(form.entries))
    errors = {fault.seat: fault.message for fault in form.faults}
    if "draft" in data:
        errors |= {position: "" for position, entry in enumerate(entries) if not entry.text}
    read = getattr(form, "cleaned_data", {})
    samples = read.get("samples") or engine.DEFAULT_SAMPLES
    return {
        "seats": [
            (seat_name(position), entry, errors.get(position, ""))
            for position, entry in enumerate(entries)
        ],
        "seat_names": [seat_name(position) for position in range(engine.MAX_SEATS)],
        "spare_seats": range(len(entries) + 1, engine.MAX_SEATS + 1),
        "opponent_counts": range(1, engine.MAX_SEATS),
        "read": read,
        "board_text": None,
        "board_cards": read.get("board"),
        "paint_weights": [(weight, weight / 100) for weight in PAINT_WEIGHTS],
        "samples": samples,
        "sample_choices": sorted({*SAMPLE_CHOICES, samples}),
        "has_options": any(data.get(name) for name in ("dead", "seed"))
        or read.get("method", "auto") != "auto"
        or bool(form.errors.keys() & {"method", "samples"}),
        "display": {name: bool(data.get(name)) for name in ("hide", "fractions", "live")},
        "examples": EXAMPLES,
    }
