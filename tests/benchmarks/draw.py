"""Time five-card draw: `python -m tests.benchmarks.draw` prints Markdown rows."""

from statistics import median
from time import thread_time

from equity import engine
from tests.equity.engine.draw.positions import drawing

ROWS = [  # what is asked, the cards that each player draws, the limit in ms
    ("Categories, one new card", (1,), 20),
    ("Categories, three new cards", (3,), 20),
    ("Categories, five new cards", (5,), 20),
    ("Two players draw three each", (3, 3), 20),
    ("Two players draw five each", (5, 5), 1000),
    ("Three players draw 3, 3 and 2", (3, 3, 2), None),
    ("Five players draw one each", (1, 1, 1, 1, 1), None),
    ("Five players draw three each", (3, 3, 3, 3, 3), None),
]
RUNS = 7


def milliseconds(needs):
    started = thread_time()
    engine.calculate_draw(drawing(*needs), seed=1)
    return 1000 * (thread_time() - started)


def main():
    engine.warm_up()
    print("| Five-card draw | Method | Median, ms | Predicted | Limit |\n|---|---|--:|--:|--:|")
    for name, needs, limit in ROWS:
        plan = engine.plan_draw(drawing(*needs))
        taken = median(milliseconds(needs) for _ in range(RUNS))
        method = "exact" if plan.exact else f"{engine.DEFAULT_SAMPLES:,} samples"
        verdict = f"{limit}, MISSED" if limit and taken > limit else limit or ""
        print(f"| {name} | {method} | {taken:.1f} | {1000 * plan.work:.1f} | {verdict} |")


if __name__ == "__main__":
    main()
