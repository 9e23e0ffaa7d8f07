"""Error responses, each in the shape that its client reads: JSON, a fragment or a page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.html import format_html

from pokerlab.workload import ClientLeft, Overloaded

CLIENT_CLOSED_REQUEST = 499  # nginx's code. Only the log sees it.


def refusal(request: HttpRequest, status: int, message: str, page: str) -> HttpResponse:
    response: HttpResponse
    if _is_for_api(request):
        response = JsonResponse({"error": {"field": None, "message": message}}, status=status)
    elif request.headers.get("HX-Request") == "true":
        notice = format_html('<p class="notice error" role="alert">{}</p>', message)
        response = HttpResponse(notice, status=status)
    else:
        # Without the request: it may be the very thing that cannot be read.
        response = HttpResponse(render_to_string(page, {"message": message}), status=status)
    patch_vary_headers(response, ["HX-Request"])
    add_never_cache_headers(response)
    return response


def _is_for_api(request: HttpRequest) -> bool:
    if request.resolver_match:
        return (request.resolver_match.url_name or "").startswith("api")
    # A request can be refused before its address is resolved, or have an unknown one.
    languages = (f"/{code}/api/" for code, _name in settings.LANGUAGES)
    return request.path_info.startswith(("/api/", *languages))


class WorkloadMiddleware(MiddlewareMixin):
    """Answers for `pokerlab.workload`, so that views need not catch its exceptions."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, ClientLeft):
            return HttpResponse(status=CLIENT_CLOSED_REQUEST, reason="Client Closed Request")
        if isinstance(error, Overloaded):
            response = refusal(request, 503, error.message, "503.html")
            response["Retry-After"] = error.retry_after
            return response
        return None
