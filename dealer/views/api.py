"""Five-card draw as JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from dealer.display.report import draw_payload
from dealer.forms.draw import DrawQuestionForm
from pokerlab.hosting.workload import calculated
from pokerlab.questions import api_parameters, api_refusal


@require_http_methods(["GET", "HEAD", "POST"])
def draw(request: HttpRequest) -> HttpResponse:
    form = DrawQuestionForm(api_parameters(request))
    if not form.is_valid():
        return api_refusal(form)
    question = form.question
    result = calculated(request, question.plan.work, question.answer, key=question.key)
    return JsonResponse(draw_payload(question.position, result))
