from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from equity.chance.answers import answered
from equity.chance.display.payload import chance_payload
from equity.chance.forms import ChanceForm
from pokerlab.questions import api_parameters, api_refusal


@require_http_methods(["GET", "HEAD", "POST"])
def chance(request: HttpRequest) -> HttpResponse:
    form = ChanceForm(api_parameters(request))
    if form.is_valid():
        with form.refusing():
            found = answered(request, form.calculation, form.cleaned_data["seed"])
            return JsonResponse(chance_payload(found))
    return api_refusal(form)
