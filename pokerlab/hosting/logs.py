"""Logs that hold nothing a visitor typed: no query, body, unknown path or exception message."""

import logging
import time
import traceback
from collections.abc import Callable, Iterator
from http import HTTPMethod

from django.conf import settings
from django.http import HttpRequest, HttpResponse

UNLOGGED = "pokerlab.unlogged"  # a WSGI key, set on the requests that the server makes to itself

logger = logging.getLogger("pokerlab.requests")


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {_printable(_message(record))}"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += traceback.format_exception(error) if settings.DEBUG else _trace(error)
        return "\n".join(line.rstrip("\n") for line in lines)


def _message(record: logging.LogRecord) -> str:
    if record.name.startswith("pokerlab"):
        return record.getMessage()
    if record.exc_info:
        return f"{record.name}: Unhandled error"
    # Libraries put paths and headers into a message's arguments or, if it has none, into its text.
    if record.args:
        return f"{record.name}: {record.msg}"
    return f"{record.name}: A message from {record.filename}, line {record.lineno}, is left out"


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)


def _trace(error: BaseException) -> Iterator[str]:
    """Where each error of a chain was raised, and its type."""
    seen: set[int] = set()
    link: BaseException | None = error
    while link is not None and id(link) not in seen:
        yield "Caused by:" if seen else "Traceback (most recent call last):"
        yield from traceback.format_tb(link.__traceback__)
        yield f"{type(link).__qualname__} (its message may hold cards, and is left out)"
        seen.add(id(link))
        link = link.__cause__ or link.__context__


class FaultsOnly(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        return bool(record.exc_info)


class RequestLogMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        start = time.perf_counter()
        response = self.get_response(request)
        if UNLOGGED not in request.META:
            logger.log(
                logging.WARNING if response.status_code >= 500 else logging.INFO,
                "%s %s %s %d %.0f ms",
                request.META.get("REMOTE_ADDR", "-"),
                request.method if request.method in HTTPMethod.__members__ else "-",
                request.path if request.resolver_match else "-",
                response.status_code,
                (time.perf_counter() - start) * 1000,
            )
        return response
