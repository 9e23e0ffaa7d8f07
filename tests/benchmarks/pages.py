"""Time every page once warm: `python -m tests.benchmarks.pages`.

A request goes through all the middleware, with compression, but through no socket.
"""

import logging
import os
from statistics import median, quantiles
from time import perf_counter

import django
from django.test import Client

REPEATS = 200
PAGE_MS = 20
TABLE = "hand=4s4h4dQsQh&hand=3s3h3dJsJh&hand=7s7h9d9c2c&hand=AhJd8c6d5s&hand=KsKh8d8h2d"
TEN_HANDS = "&".join(f"hand={rank}s{rank}h" for rank in "23456789TJ") + "&board=AcKdQd2c7d"
COUNTS = "table=40+624+3744+5148+10240+54912+123552+1098240+1302540"
MATCH = "hand=AsKs&hand=QhQd"

ROWS = [  # what, how, path, query, the aim in milliseconds
    ("Home", "page", "/", "", PAGE_MS),
    ("Odds, empty", "page", "/odds/", "", PAGE_MS),
    ("Odds, two known hands", "page", "/odds/", MATCH, PAGE_MS),
    ("Odds, two known hands", "htmx POST", "/odds/", MATCH, 10),
    ("Dealer, empty", "page", "/dealer/", "", PAGE_MS),
    ("Dealer, five players", "page", "/dealer/", TABLE, PAGE_MS),
    ("Dealer, five players, French", "page", "/fr/dealer/", TABLE, PAGE_MS),
    ("Dealer, a deal to five", "htmx POST", "/dealer/", "players=5", PAGE_MS),
    ("Compare, empty", "page", "/dealer/compare/", "", PAGE_MS),
    ("Compare, ten hands", "page", "/dealer/compare/", TEN_HANDS, PAGE_MS),
    ("Showdown, ten hands", "JSON", "/api/showdown", TEN_HANDS, PAGE_MS),
    ("Generator, empty", "page", "/cards/", "", PAGE_MS),
    ("Generator, 52 cards", "page", "/cards/", "count=52&draw=1", PAGE_MS),
    ("Probabilities", "page", "/probabilities/", "", PAGE_MS),
    ("Probabilities, a table checked", "page", "/probabilities/", COUNTS, PAGE_MS),
]


def milliseconds(client, how, path, query):
    started = perf_counter()
    if how == "htmx POST":
        form = "application/x-www-form-urlencoded"
        reply = client.post(path, query, form, headers={"HX-Request": "true"})
    else:
        reply = client.get(f"{path}?{query}")
    elapsed = 1000 * (perf_counter() - started)
    if reply.status_code != 200:
        raise SystemExit(f"{path}?{query} answered {reply.status_code}.")
    return elapsed


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokerlab.settings")
    django.setup()
    logging.disable(logging.INFO)
    client = Client(headers={"Accept-Encoding": "gzip", "Host": "localhost"})
    print(f"Milliseconds, over {REPEATS} requests each\n")
    print("| Page | Request | Median | 95th percentile | Aim |\n|---|---|--:|--:|--:|")
    for what, *request, aim in ROWS:
        milliseconds(client, *request)
        times = [milliseconds(client, *request) for _ in range(REPEATS)]
        middle, slow = median(times), quantiles(times, n=20)[-1]
        missed = "" if middle < aim else " (missed)"
        print(f"| {what} | {request[0]} | {middle:.1f} | {slow:.1f} | {aim}{missed} |")


if __name__ == "__main__":
    main()
