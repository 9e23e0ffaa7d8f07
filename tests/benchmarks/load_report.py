"""The rows that `make load` prints, and the failures that decide its exit status."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.load_asks import ODDS_PAGE
from tests.benchmarks.load_clients import Clients

HEADER = "| Load | Result |\n|---|---|"

failures = []


def row(title, *results):
    print(f"| {title} | {'; '.join(results)} |", flush=True)


def report(title, tally, *remarks, may_be_busy=False):
    results = [", ".join(f"{count:,} {name}" for name, count in tally.outcomes.most_common())]
    if tally.times:
        results[0] += f" in {tally.seconds:.1f} s"
        results.append(f"median {tally.percentile(50):,.0f} ms, p95 {tally.percentile(95):,.0f} ms")
    row(title, *results, *remarks)
    if not tally.times or tally.outcomes.keys() - {"right", "busy" if may_be_busy else "right"}:
        failures.append(title)


def report_beside_a_page(title, address, load, may_be_busy=False):
    """Run `load`, while one more visitor keeps opening the odds page."""
    is_over = threading.Event()
    pages = iter(lambda: None if is_over.is_set() else ODDS_PAGE, None)
    with ThreadPoolExecutor() as pool:
        visitor = pool.submit(Clients(address, pages, 1, pause=0.1).run, 120)
        try:
            tally = load()
        finally:
            is_over.set()
    page = visitor.result()
    if page.outcomes.keys() != {"right"}:
        return report(f"A page beside: {title}", page)
    remark = f"a page meanwhile {page.percentile(50):,.0f} ms, {max(page.times):,.0f} at worst"
    return report(title, tally, remark, may_be_busy=may_be_busy)
