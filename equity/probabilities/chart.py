"""Where the bars of five cards against seven go, in the units of the SVG."""

from fractions import Fraction
from math import ceil
from typing import Any

from equity.probabilities.frequencies import Frequency

LEFT, PLOT_WIDTH = 136, 282
ROW_HEIGHT = 44
TICK = Fraction(1, 10)


def bar_chart(frequencies: list[Frequency]) -> dict[str, Any]:
    chances = [(row.five_card_chance, row.seven_card_chance) for row in frequencies]
    ticks = ceil(max(map(max, chances)) / TICK)

    def length(chance: Fraction) -> str:
        return f"{float(chance / (ticks * TICK)) * PLOT_WIDTH:.2f}"  # text is never localised

    return {
        "left": LEFT,
        "middle": PLOT_WIDTH // 2,
        "bottom": ROW_HEIGHT * len(frequencies),
        "ticks": [{"x": length(n * TICK), "share": n * TICK} for n in range(ticks + 1)],
        "rows": [
            {
                "category": row.category,
                "y": ROW_HEIGHT * place,
                "five": {"length": length(five), "chance": five},
                "seven": {"length": length(seven), "chance": seven},
            }
            for place, (row, (five, seven)) in enumerate(zip(frequencies, chances, strict=True))
        ],
    }
