from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from equity import engine
from equity.probabilities.chart import bar_chart
from equity.probabilities.checker.report import report
from equity.probabilities.derivations import derive
from equity.probabilities.forms import PLAYER_COUNTS, CheckForm, PlayersForm
from equity.probabilities.frequencies import enumerated, frequencies, neighbours
from pokerlab.display.mathml import binomial, letter, math
from pokerlab.poker.counting import FIVE_CARD_HANDS, formulas
from pokerlab.poker.ranking import Category


@require_safe
def derivation(request: HttpRequest) -> HttpResponse:
    context = {
        "counting": _counting(get_language()),
        **_starting_hands(request.GET),
        **(_checked(request.GET) if "table" in request.GET else {}),
    }
    return render(request, "probabilities/derivation.html", context)


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    return render(request, "probabilities/_report.html", _checked(request.POST))


@require_safe
def starting_hands(request: HttpRequest) -> HttpResponse:
    return render(request, "probabilities/_starting_hands.html", _starting_hands(request.GET))


@cache
def _counting(language: str) -> str:
    """The part of the page that is the same for everyone who reads a language."""
    rows, formula_of = frequencies(), formulas()
    closest = sorted(neighbours(), key=lambda pair: pair.five_card_ratio)
    context = {
        "rows": rows,
        "by_category": {row.category.slug: row for row in rows},
        "derivations": [(row, derive(formula_of[row.category])) for row in rows],
        "products": {category.slug: formula.product for category, formula in formula_of.items()},
        "total_by_formula": sum(row.by_formula for row in rows),
        "total_of_five": sum(row.of_five for row in rows),
        "total_of_seven": sum(row.of_seven for row in rows),
        "straight_flushes_of_seven": sum(
            enumerated(7)[c] for c in (Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH)
        ),
        "all_hands": math(binomial(52, 5), "=", FIVE_CARD_HANDS),
        "n_choose_k": math(binomial(letter("n"), letter("k"))),
        "neighbours": neighbours(),
        "closest": closest[0],
        "next_closest": closest[1],
        "chart": bar_chart(rows),
    }
    return render_to_string("probabilities/_counting.html", context)


def _checked(data: QueryDict) -> dict[str, Any]:
    form = CheckForm(data)
    if not form.is_valid():
        return {"table": data.get("table", ""), "table_error": form.errors["table"][0]}
    return {"table": data["table"], "report": report(form.cleaned_data["table"])}


def _starting_hands(query: QueryDict) -> dict[str, Any]:
    form = PlayersForm(query)
    players = (form.is_valid() and form.cleaned_data["players"]) or PLAYER_COUNTS[0]
    equities = engine.starting_hand_equities(players - 1)
    best, worst = max(equities, key=equities.__getitem__), min(equities, key=equities.__getitem__)
    return {
        "table_sizes": PLAYER_COUNTS,
        "players": players,
        "players_error": form.errors.get("players", [""])[0],
        "opponents": players - 1,
        "equities": equities,
        "average": 1 / players,
        "best": {"hand": str(best), "equity": equities[best]},
        "worst": {"hand": str(worst), "equity": equities[worst]},
    }
