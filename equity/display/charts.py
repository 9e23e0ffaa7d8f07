"""Line charts of shares, laid out for templates/equity/_line_chart.html.

Places are percentages of the plot, so a chart fits any width while its text keeps its size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from pokerlab.display.figures import percent

Point = tuple[float, float]  # a place along the x axis from 0 to 1, and a share

COLOURS = 5
# Lines differ by their dashes too, for print and for those who cannot tell the colours apart.
DASHES = ("none", "8 4", "2 4", "12 4 2 4", "5 5", "16 4", "2 8", "8 4 2 4 2 4", "4 10", "20 8")


class Line(NamedTuple):
    name: str
    colour: int
    dashes: str
    points: str
    dots: list[tuple[str, str]]


@dataclass
class LineChart:
    description: str
    x_title: str
    y_title: str
    x_labels: Sequence[str]  # evenly spaced
    series: Sequence[tuple[str, Sequence[Point]]]
    lowest: float = 0.0
    highest: float = 1.0
    has_dots: bool = True
    band: Sequence[Point] = ()  # an outline
    level: float | None = None

    def __post_init__(self) -> None:
        self._tenths = range(floor(self.lowest * 10 + 1e-9), ceil(self.highest * 10 - 1e-9) + 1)

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        places = even_places(len(self.x_labels))
        return [(f"{x:.2%}", label) for x, label in zip(places, self.x_labels, strict=True)]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        step = 2 if len(self._tenths) == 11 else 1
        return [(f"{self._down(n / 10):.2%}", percent(n / 10)) for n in self._tenths[::step]]

    @property
    def lines(self) -> list[Line]:
        return [
            Line(name, n % COLOURS + 1, DASHES[n], self._polyline(points), self._dots(points))
            for n, (name, points) in enumerate(self.series)
        ]

    @property
    def band_outline(self) -> str:
        return self._polyline(self.band)

    @property
    def level_place(self) -> str:
        return "" if self.level is None else f"{self._down(self.level):.2%}"

    def _down(self, share: float) -> float:
        bottom, top = self._tenths[0] / 10, self._tenths[-1] / 10
        return (top - min(max(share, bottom), top)) / (top - bottom)

    def _polyline(self, points: Sequence[Point]) -> str:
        return " ".join(f"{x * 100:.2f},{self._down(y) * 100:.2f}" for x, y in points)

    def _dots(self, points: Sequence[Point]) -> list[tuple[str, str]]:
        return [(f"{x:.2%}", f"{self._down(y):.2%}") for x, y in points if self.has_dots]


def even_places(count: int) -> list[float]:
    return [n / (count - 1) for n in range(count)] if count > 1 else [0.5]


def evenly(shares: Sequence[float]) -> list[Point]:
    return list(zip(even_places(len(shares)), shares, strict=True))
