from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from equity import engine
from equity.display.payload import result_payload
from equity.forms import OddsForm
from pokerlab.hosting.workload import admitted


@require_http_methods(["GET", "HEAD", "POST"])
def odds(request: HttpRequest) -> HttpResponse:
    # A POST may leave its short parameters in the address.
    parameters = request.GET.copy()
    parameters.update(request.POST)
    form = OddsForm(parameters)
    if form.is_valid():
        try:
            with admitted(request, form.question.plan.work) as checkpoint:
                result = form.question.answer(checkpoint)
            return JsonResponse(result_payload(form.question.scenario, result))
        except engine.ScenarioError as error:
            form.refuse(error)
    fault = form.faults[0]
    error_body = {"field": fault.field, "message": fault.full_message}
    return JsonResponse({"error": error_body}, status=400)
