"""Tables to download, as a spreadsheet in the visitor's language expects them."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.formats import get_format


def csv_response(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between columns."""
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")  # Excel needs the mark for UTF-8
    response["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    delimiter = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
    csv.writer(response, delimiter=delimiter).writerows(rows)
    return response
