from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from equity.display.analysis import PARTS
from equity.display.seating import seat_groups
from equity.forms import OddsForm
from equity.question import Question, query_string
from pokerlab.hosting.workload import admitted
from pokerlab.htmx import HtmxRequest

# The engine keeps each part to about a second, and known hands take a small fraction of that.
PART_WORK, KNOWN_HANDS_PART_WORK = 0.5, 0.05


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def analysis(request: HtmxRequest) -> HttpResponse:
    """For htmx, one part, which then asks for the next. Otherwise a page with all of them."""
    data = request.POST if request.method == "POST" else request.GET
    form = OddsForm(data)
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        question = form.question
        names = [name for name, part in PARTS.items() if part.applies(question.scenario)]
        if request.htmx:
            names = names[names.index(data["part"]) :] if data.get("part") in names else names
            context["next_part"] = names[1] if len(names) > 1 else ""
            names = names[:1]
        context["scenario"] = question.scenario
        context["groups"] = seat_groups(question.scenario.seats)
        context["query"] = query_string(question.parameters())
        with form.refusing():
            context["parts"] = [_rendered_part(request, name, question) for name in names]
    template = "equity/_analysis.html" if request.htmx else "equity/analysis.html"
    return render(request, template, context)


def _rendered_part(request: HttpRequest, name: str, question: Question) -> str:
    is_light = name != "crowds" and all(seat.is_known for seat in question.scenario.seats)
    with admitted(request, KNOWN_HANDS_PART_WORK if is_light else PART_WORK) as checkpoint:
        context = PARTS[name].context(question, checkpoint)
    return render_to_string(f"equity/analysis/_{name}.html", context)
