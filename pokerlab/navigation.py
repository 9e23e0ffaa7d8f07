"""What every page needs to know about its place in the site."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation


def page_context(request: HttpRequest) -> dict[str, Any]:
    return {
        "projector": request.GET.get("view") == "projector",
        "four_colours": request.GET.get("deck") == "four",
        # A function, so that fragments, which have no language switch, do not pay for one.
        "other_languages": lambda: _other_languages(request),
    }


def _other_languages(request: HttpRequest) -> list[dict[str, str]]:
    current = translation.get_language()
    return [
        {"code": code, "name": name, "url": _same_page_in(code, request)}
        for code, name in settings.LANGUAGES
        if code != current
    ]


def _same_page_in(language: str, request: HttpRequest) -> str:
    view_name = request.resolver_match.view_name if request.resolver_match else "home"
    query = request.GET.copy()
    query.pop("lang", None)
    if view_name == "home" and language == settings.LANGUAGE_CODE:
        query["lang"] = language  # or the home page would follow the browser's language again
    with translation.override(language):
        return reverse(view_name, query=query)
