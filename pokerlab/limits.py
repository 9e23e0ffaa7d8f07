"""Refuses a request that is too large, before any of it is parsed."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from pokerlab.figures import whole
from pokerlab.refusals import refusal


class SizeLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Or a Content-Type could have the query decoded by any codec that Python knows.
        request.encoding = "utf-8"
        if len(request.META.get("QUERY_STRING", "")) > settings.MAX_QUERY_LENGTH:
            message = _("This address is too long. The limit is %(limit)s characters.")
            return refusal(request, 414, message % {"limit": whole(settings.MAX_QUERY_LENGTH)})
        if _body_size(request) > settings.MAX_BODY_SIZE:
            message = _("This request is too large. The limit is %(limit)s bytes.")
            return refusal(request, 413, message % {"limit": whole(settings.MAX_BODY_SIZE)})
        return None


def _body_size(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0
