"""Django's WSGI handler, made to read every request as UTF-8 and to answer HEAD with no body."""

import re
from typing import Any

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase

_BOUNDARY = re.compile(r"; *boundary=[^;]*", re.I)


class _Utf8Request(WSGIRequest):
    def __init__(self, environ: dict[str, Any]) -> None:
        # Django decodes with any codec that the header names, and fails on charset=hex before a
        # middleware can answer. Of the header's parameters, only a multipart boundary is needed.
        if content_type := environ.get("CONTENT_TYPE"):
            boundary = _BOUNDARY.search(content_type)
            environ["CONTENT_TYPE"] = content_type.split(";")[0] + (boundary[0] if boundary else "")
        super().__init__(environ)


class Handler(WSGIHandler):
    request_class = _Utf8Request

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        response = super().get_response(request)
        # Django leaves this to the server, and waitress to the application.
        if request.method == "HEAD" and isinstance(response, HttpResponse):
            response.setdefault("Content-Length", str(len(response.content)))
            response.content = b""
        return response
