from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from equity import engine
from equity.display.analysis import PARTS, parts_for
from equity.display.seating import seat_groups
from equity.forms import OddsForm
from equity.question import Question, query_string
from pokerlab.forms import error_message
from pokerlab.hosting.workload import admitted
from pokerlab.htmx import HtmxRequest

# The engine keeps each part to about a second, and known hands take a small fraction of that.
PART_WORK, KNOWN_HANDS_PART_WORK = 0.5, 0.05


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def analysis(request: HtmxRequest) -> HttpResponse:
    """A page with all the parts that apply. For htmx the parts alone, or the one that it names."""
    data = request.POST if request.method == "POST" else request.GET
    form = OddsForm(data)
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        question = form.question
        names = parts_for(question.scenario)
        if request.htmx and "part" in data:
            names = [name for name in names if name == data["part"]]
        context["scenario"] = question.scenario
        context["groups"] = seat_groups(question.scenario.seats)
        context["query"] = query_string(question.parameters())
        context["parts"] = [_rendered_part(request, name, question) for name in names]
    template = "equity/_analysis.html" if request.htmx else "equity/analysis.html"
    return render(request, template, context)


def _rendered_part(request: HttpRequest, name: str, question: Question) -> str:
    is_light = name != "crowds" and all(seat.is_known for seat in question.scenario.seats)
    try:
        with admitted(request, KNOWN_HANDS_PART_WORK if is_light else PART_WORK) as checkpoint:
            context = PARTS[name].context(question, checkpoint)
    except engine.ScenarioError as error:
        context = {"title": PARTS[name].title, "message": error_message(error)}
        return render_to_string("equity/analysis/_failure.html", context)
    return render_to_string(f"equity/analysis/_{name}.html", context)
