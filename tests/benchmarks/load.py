"""Load on a real `pokerlab serve`, on loopback only: `make load`. Linux; the last part needs nginx.

Name parts to run only those: python -m tests.benchmarks.load classroom memory
A wrong answer or a failed request makes the exit status 1. Speed is printed, never judged.
"""

import itertools
import json
import random
import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

from equity import engine
from pokerlab.poker.seats import parse_seat
from pokerlab.poker.starting_hands import STARTING_HANDS
from tests.benchmarks.load_clients import Ask, Clients, Tally
from tests.benchmarks.load_replicas import NGINX, replicas_behind_nginx
from tests.pokerlab.hosting.served import connect, fetch, serving
from tests.pokerlab.hosting.site_check import PAGES, check_site

ROOT = Path(__file__).parents[2]
POKERLAB = [sys.executable, str(ROOT / "manage.py")]
HTMX = {"HX-Request": "true"}
CARDS = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]
MEMORY_REQUESTS = 20_000

failures = []


def known_hands(prefix=""):
    """The calculator's own request for each known case before the flop, in every suiting."""
    asks = []
    for case in json.loads((ROOT / "tests/cases/equities.json").read_text("utf-8")):
        if case["kind"] == "known" and not case["board"] and len(case["hands"]) <= 3:
            expected = [f"{case['deals']:,}", *(f"{equity:.2%}" for equity in case["equity"])]
            for suits in itertools.permutations("shdc"):
                renamed = str.maketrans("shdc", "".join(suits))
                hands = [hand.translate(renamed) for hand in case["hands"]]
                body = _form(hand=hands, dead=case["dead"].translate(renamed))
                asks.append(Ask(prefix + "/odds/", body, HTMX, expected))
    return asks


def _form(**fields):
    return urlencode(fields, doseq=True)


def estimate(seats, samples):
    body = _form(hand=["22+,A2+,K9+,QT+", *["random"] * (seats - 1)], samples=samples)
    return Ask("/api/odds", body + "&method=estimate", expected=[f'"deals": "{samples}"'])


def heaviest_count():
    """An exact count with the widest range that the default work limit lets through."""
    for width in range(len(STARTING_HANDS) - 1, 0, -1):
        hands = ["AsKs", ",".join(map(str, STARTING_HANDS[:width])), "random"]
        with suppress(engine.ScenarioError):
            work = engine.plan(engine.Scenario(tuple(map(parse_seat, hands))), "exact").work
            return work, Ask("/api/odds", _form(hand=hands, method="exact"), expected=['"exact"'])
    raise RuntimeError("No range was narrow enough.")


def longest_ranges():
    weights = random.Random(1)
    seats = [
        ",".join(f"{a}{b}:{weights.uniform(0.1, 1)}" for a, b in itertools.combinations(CARDS, 2))
        for _ in range(10)
    ]
    body = _form(hand=seats, method="estimate", samples=100)
    return Ask("/api/odds", body, expected=['"combos": 1326'])


def classroom(served):
    asks = known_hands()
    alone = Clients(served.address, asks, 1).run(3)
    report("One client, known hands before the flop", alone)
    together = Clients(served.address, asks, 30).run(6)
    report("30 clients", together)
    print(f"  {together.rate / alone.rate:.2f} times the rate of one client")
    report("300 clients", Clients(served.address, asks, 300).run(6), may_be_busy=True)
    report("One client, afterwards", Clients(served.address, asks, 1).run(2))
    middling = [estimate(seats=3, samples=2_000_000)]
    report("One estimate of 2,000,000 samples", Clients(served.address, middling, 1).run(30, 1))
    report("30 of them at once", Clients(served.address, middling, 30).run(30, 30))


def saturation(served):
    page = [Ask("/odds/", expected=["</html>"])]
    idle = Clients(served.address, page, 1, pause=0.02).run(3)
    report("The odds page, idle", idle)
    work, count = heaviest_count()
    for name, heavy in (
        (f"an exact count predicted at {work:.1f} s", count),
        ("10 seats of 1,326 weights", longest_ranges()),
    ):
        with ThreadPoolExecutor() as pool:
            load = pool.submit(Clients(served.address, [heavy], 40, pause=0.5).run, 8)
            time.sleep(1.5)
            loaded = Clients(served.address, page, 1, pause=0.02).run(6)
        report(f"40 clients, {name}", load.result(), may_be_busy=True)
        report("The odds page meanwhile", loaded)
        print(f"  p95 is {loaded.percentile(95) / idle.percentile(95):.1f} times its idle time")
        time.sleep(1)


def leaving(served):
    heavy = estimate(seats=10, samples=10_000_000)
    delays = []
    for attempt in range(10):
        left_before = served.log.count(" 499 ")
        with closing(connect(served.address)) as connection:
            connection.request("GET", f"{heavy.path}?{heavy.body}")
            time.sleep(0.1 + attempt / 100)
        start = time.perf_counter()
        with served.log_file.open() as log:
            seen = log.read()
            while seen.count(" 499 ") == left_before and time.perf_counter() < start + 5:
                time.sleep(0.002)
                seen += log.read()
        delays.append((time.perf_counter() - start) * 1000)
    print(
        f"A client leaves: its work has ended after {statistics.median(delays):.0f} ms "
        f"(median of {len(delays)}), {max(delays):.0f} ms at worst"
    )


def memory(served):
    asks = _mixed_requests(served.address)
    readings, total = [], Tally()
    for _ in range(5):
        total += Clients(served.address, asks, 4).run(30, MEMORY_REQUESTS // 5)
        readings.append(_megabytes(served, "VmRSS"))
    report("Mixed requests", total)
    print(f"  resident after each fifth: {', '.join(map(str, readings))} MB")
    print(f"  the most since the server started: {_megabytes(served, 'VmHWM')} MB")


def _mixed_requests(address):
    """Mostly different questions, so that a cache without a bound would show."""
    chance = random.Random(2)
    static = re.findall(r'"(/static/[^"]+)"', fetch(address + "odds/").text)
    pages = [f"/{language}{page}" for language in ("", "fr/") for page in PAGES]

    def deal():
        cards = chance.sample(CARDS, 8)
        return "".join(cards[:2]), "".join(cards[2:4]), "".join(cards[4 : chance.randint(7, 8)])

    def any_request():
        mine, theirs, board = deal()
        weighted = f"22+:{chance.random():.4f},A2s+,KQ"
        sampled = {"method": "estimate", "samples": 2000}
        return chance.choice(
            [
                Ask(chance.choice(pages)),
                Ask(chance.choice(static)),
                Ask("/healthz"),
                Ask(f"/{mine}", status=404),
                Ask("/api/odds?" + _form(hand=[mine, mine]), status=400),
                Ask("/api/showdown?" + _form(hand=[mine, theirs], board=board)),
                Ask("/odds/", _form(hand=[mine, theirs], board=board), HTMX),
                Ask("/api/odds", _form(hand=[mine, "random"], board=board)),
                Ask("/api/odds", _form(hand=[mine, weighted], board=board)),
                Ask("/api/odds", _form(hand=[mine, "random", "random"], **sampled)),
            ]
        )

    return iter([any_request() for _ in range(MEMORY_REQUESTS)])


def _megabytes(served, key):
    status = Path(f"/proc/{served.process.pid}/status").read_text()
    return round(int(re.search(rf"{key}:\s+(\d+) kB", status)[1]) * 1024 / 1e6)


def replicas(_served):
    if NGINX is None:
        print("REPLICAS NOT TRIED: nginx is not installed.")
        return
    for name, stop in (("stopped", "terminate"), ("killed", "kill")):
        with replicas_behind_nginx(POKERLAB) as site, ThreadPoolExecutor() as pool:
            check_site(site.address)
            load = pool.submit(Clients(site.address, known_hands("/poker"), 30).run, 4)
            time.sleep(2)
            getattr(site.replicas[0].process, stop)()
            report(f"Two replicas behind nginx, one {name} midway", load.result())
            shares = [replica.log.count("POST /poker/odds/ 200") for replica in site.replicas]
            print(f"  they answered {shares[0]} and {shares[1]}")
            if "AsKs" in site.logs() or "hand=" in site.logs():
                failures.append("cards in a log")


def report(title, tally, may_be_busy=False):
    outcomes = ", ".join(f"{count:,} {name}" for name, count in tally.outcomes.most_common())
    print(f"{title}: {outcomes or 'no reply'}")
    if tally.times:
        print(
            f"  {tally.rate:.1f} right answers a second; median {tally.percentile(50):.1f} ms, "
            f"p95 {tally.percentile(95):.1f} ms"
        )
    if not tally.times or tally.outcomes.keys() - {"right", "busy" if may_be_busy else "right"}:
        failures.append(title)


def main(names):
    parts = {part.__name__: part for part in (classroom, saturation, leaving, memory, replicas)}
    if unknown := set(names) - parts.keys():
        sys.exit(f"No such part: {', '.join(unknown)}. There are {', '.join(parts)}.")
    sys.stdout.reconfigure(line_buffering=True)
    start = time.perf_counter()
    with serving(POKERLAB) as served:
        kind = "compiling" if "Compiling" in served.log else "already compiled"
        print(f"Start, {kind}: {time.perf_counter() - start:.1f} s")
        for name in names or parts:
            parts[name](served)
    if failures:
        sys.exit("FAILED: " + "; ".join(failures))


if __name__ == "__main__":
    main(sys.argv[1:])
