"""Bar charts of shares, laid out for templates/chance/_bar_chart.html.

As in the line charts, places are percentages of the plot, so that text keeps its size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import NamedTuple

from pokerlab.display.figures import percent

_MOST_GRIDLINES = 5
_MOST_LABEL_LETTERS = 36  # along the axis of a phone


class Column(NamedTuple):
    label: str
    share: float
    is_marked: bool = False
    second: float | None = None  # a narrower bar, drawn in front


class Box(NamedTuple):
    kind: str
    x: str
    y: str
    width: str
    height: str


@dataclass
class BarChart:
    description: str
    x_title: str
    y_title: str
    columns: Sequence[Column]
    has_long_labels: bool = False
    line: float | None = None  # counted in columns, from the middle of the first
    band: tuple[float, float] | None = None  # likewise

    def __post_init__(self) -> None:
        tallest = max(max(column.share, column.second or 0) for column in self.columns)
        steps = (digit * 10**power / 1000 for power in count() for digit in (1, 2, 5))
        self._step = next(step for step in steps if tallest <= step * _MOST_GRIDLINES)
        self._gridlines = max(ceil(tallest / self._step - 1e-9), 1)

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        lines = self._gridlines
        return [(f"{1 - n / lines:.2%}", percent(n * self._step)) for n in range(lines + 1)]

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        ticks = [(self._across(n), column.label) for n, column in enumerate(self.columns)]
        letters = sum(len(column.label) + 1 for column in self.columns)
        return ticks[:: 1 if self.has_long_labels else ceil(letters / _MOST_LABEL_LETTERS)]

    @property
    def boxes(self) -> list[Box]:
        boxes = []
        for n, column in enumerate(self.columns):
            boxes.append(self._box("marked" if column.is_marked else "plain", n, column.share, 0.8))
            if column.second:
                boxes.append(self._box("second", n, column.second, 0.32))
        return boxes

    @property
    def line_place(self) -> str:
        return "" if self.line is None else self._across(self.line)

    @property
    def band_place(self) -> tuple[str, str] | None:
        """Its left edge and its width."""
        if self.band is None:
            return None
        left, right = max(self.band[0], -0.5), min(self.band[1], len(self.columns) - 0.5)
        return self._across(left), f"{(right - left) / len(self.columns):.2%}"

    def _across(self, column: float) -> str:
        return f"{(column + 0.5) / len(self.columns):.2%}"

    def _box(self, kind: str, column: int, share: float, width: float) -> Box:
        height = share / (self._step * self._gridlines)
        sizes = (f"{size:.2%}" for size in (1 - height, width / len(self.columns), height))
        return Box(kind, self._across(column - width / 2), *sizes)
