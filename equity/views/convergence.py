"""The page where an estimate converges, and its table as CSV."""

import csv
from dataclasses import replace

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from equity import engine
from equity.display.charts import COLOURS
from equity.display.convergence import SIZES, Convergence, Milestone, Run
from equity.display.seating import seat_groups
from equity.forms import OddsForm
from equity.question import Question, query_string
from pokerlab.display.figures import points
from pokerlab.hosting.workload import admitted

MAX_RUNS = COLOURS
DEFAULT_HANDS = ["AsKs", "QhQd"]


class RunsForm(OddsForm):
    """The calculator's parameters, with `seed` given once for each run."""

    def clean_seed(self) -> None:
        assert isinstance(self.data, QueryDict)
        field: forms.Field = self.fields["seed"]
        seeds = [field.clean(text) for text in self.data.getlist("seed")[-MAX_RUNS:]]
        self.seeds = [seed for seed in seeds if seed is not None]


@require_safe
def convergence(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if form.is_valid() and not form.seeds:
        # With its seed in the address, a run survives a reload, a link and a change of language.
        parameters = request.GET.copy()
        parameters["seed"] = str(engine.new_seed())
        return redirect(f"{request.path}?{parameters.urlencode(safe=',:')}")
    context: dict[str, object] = {"form": form}
    if found := _convergence(request, form):
        scenario = form.question.parameters()
        seeds = [("seed", str(seed)) for seed in form.seeds]
        next_seed = ("seed", str(engine.new_seed()))
        context |= {
            "convergence": found,
            "scenario": form.question.scenario,
            "groups": seat_groups(form.question.scenario.seats),
            "query": query_string(scenario),
            "latest_query": query_string(scenario + seeds[-1:]),
            "again_query": query_string([*scenario, *seeds[1 - MAX_RUNS :], next_seed]),
            "afresh_query": query_string([*scenario, next_seed]),
        }
    return render(request, "equity/convergence.html", context)


@require_safe
def convergence_csv(request: HttpRequest) -> HttpResponse:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between columns."""
    form = _form(request)
    if form.is_valid():
        form.seeds = form.seeds[-1:] or [engine.new_seed()]
    found = _convergence(request, form)
    if found is None:
        return HttpResponse(form.faults[0].full_message, "text/plain; charset=utf-8", status=400)
    mark = get_format("DECIMAL_SEPARATOR")
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")  # Excel needs the mark for UTF-8
    response["Content-Disposition"] = f'attachment; filename="pokerlab-seed-{form.seeds[0]}.csv"'
    writer = csv.writer(response, delimiter=";" if mark == "," else ",")
    writer.writerow(_csv_header())
    writer.writerows(_csv_row(row, found.truth, mark) for row in found.table)
    return response


def _csv_header() -> list[str]:
    return [
        _("Deals"),
        _("Estimate (percent)"),
        _("Exact value (percent)"),
        _("Real error (points)"),
        _("Hoeffding bound (points)"),
        _("Bienaymé-Chebyshev bound (points)"),
    ]


def _csv_row(row: Milestone, truth: float | None, mark: str) -> list[object]:
    shares = (row.estimate, truth, row.error)
    numbers = ["" if share is None else f"{share * 100:.4f}".replace(".", mark) for share in shares]
    return [row.size, *numbers, points(row.hoeffding), points(row.chebyshev)]


def _form(request: HttpRequest) -> RunsForm:
    parameters = request.GET.copy()
    parameters.setlistdefault("hand", DEFAULT_HANDS)
    return RunsForm(parameters)


def _convergence(request: HttpRequest, form: RunsForm) -> Convergence | None:
    if form.is_valid():
        with form.refusing():
            return _run(request, form.question, form.seeds)
    return None


def _run(request: HttpRequest, question: Question, seeds: list[int]) -> Convergence:
    counted = replace(question, method="auto") if question.method == "estimate" else question
    sampled = replace(question, method="estimate", samples=SIZES[-1])
    work = sampled.plan.work * len(seeds) + (counted.plan.work if counted.plan.exact else 0)
    with admitted(request, work) as checkpoint:
        exact = counted.answer(checkpoint) if counted.plan.exact else None
        runs = [
            Run(
                seed, engine.running_estimate(question.scenario, SIZES, seed, checkpoint=checkpoint)
            )
            for seed in seeds
        ]
    return Convergence(exact, runs)
