from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from equity.display.payload import result_payload
from equity.forms import OddsForm
from pokerlab.hosting.workload import admitted
from pokerlab.questions import api_parameters, api_refusal


@require_http_methods(["GET", "HEAD", "POST"])
def odds(request: HttpRequest) -> HttpResponse:
    form = OddsForm(api_parameters(request))
    if form.is_valid():
        with form.refusing(), admitted(request, form.question.plan.work) as checkpoint:
            result = form.question.answer(checkpoint)
            return JsonResponse(result_payload(form.question.scenario, result))
    return api_refusal(form)
