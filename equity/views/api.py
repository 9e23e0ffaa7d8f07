from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from equity.display.payload import result_payload
from equity.forms import OddsForm
from pokerlab.hosting.workload import calculated
from pokerlab.questions import api_parameters, api_refusal


@require_http_methods(["GET", "HEAD", "POST"])
def odds(request: HttpRequest) -> HttpResponse:
    form = OddsForm(api_parameters(request))
    if form.is_valid():
        question = form.question
        with form.refusing():
            key = ("odds", question.key)  # as on the page
            result = calculated(request, question.plan.work, question.answer, key=key)
            return JsonResponse(result_payload(question.scenario, result))
    return api_refusal(form)
