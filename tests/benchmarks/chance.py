"""Ask the deck: each reference case, as a count and as the reply that the page swaps in.

python -m tests.benchmarks.chance
"""

import os
from statistics import median
from time import perf_counter

import django

from tests.reference import cases

REPEATS = 9
HARDER = {
    "two overlapping conditions on all 52 cards": {
        "count": 52,
        "event": ["exactly 17 hd in 1-34", "at-least 17 sh in 18-52"],
    },
    "seven conditions on 13 cards": {
        "count": 13,
        "event": ["exactly 4 s", "exactly 3 h", "at-least 2 A in 1-6", "at-most 3 JQK in 5-13"],
        "given": ["at-least 1 K", "at-least 5 hd", "exactly 1 c in 13"],
    },
    "two pair, given two aces, of 52": {"event": "at-least two_pair", "given": "exactly 2 A"},
    "a flush in seven cards of 52": {"count": 7, "event": "exactly flush"},
    "a million samples": {"event": "exactly 2 A", "method": "estimate"},
}


def milliseconds(client, path, parameters):
    times = []
    for _ in range(REPEATS):
        start = perf_counter()
        response = client.get(path, parameters, headers={"HX-Request": "true"})
        times.append(perf_counter() - start)
        assert response.status_code == 200
    return median(times) * 1000


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokerlab.settings")
    os.environ.setdefault("POKERLAB_LOG_LEVEL", "WARNING")
    django.setup()
    from django.test import Client

    client = Client(SERVER_NAME="localhost")
    print("| Question | `/api/chance`, ms | The page's reply, ms |\n|---|--:|--:|")
    for name, parameters in ({c["name"]: c["ask"] for c in cases("chances")} | HARDER).items():
        route, page = (
            milliseconds(client, path, parameters) for path in ("/api/chance", "/chance/")
        )
        print(f"| {name.capitalize()} | {route:.1f} | {page:.1f} |")


if __name__ == "__main__":
    main()
