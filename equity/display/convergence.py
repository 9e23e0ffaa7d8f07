"""Exact against estimated: seeded runs of one scenario, as a chart and a table."""

from dataclasses import dataclass
from math import log10
from typing import NamedTuple

from django.utils.translation import gettext as _

from equity import engine
from equity.display.charts import LineChart
from pokerlab.display.figures import whole

FIRST_POWER, LAST_POWER = 1, 6
MILESTONE_SIZES = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000)
SIZES = sorted(
    {round(10 ** (FIRST_POWER + step / 30)) for step in range(151)}.union(MILESTONE_SIZES)
)


class Run(NamedTuple):
    seed: int
    estimates: list[tuple[int, float]]  # the first seat's equity after so many deals


class Milestone(NamedTuple):
    size: int
    estimate: float
    error: float | None  # unknown where there is no exact value
    hoeffding: float
    chebyshev: float

    @property
    def error_in_points(self) -> float:
        return (self.error or 0) * 100

    @property
    def is_outside(self) -> bool:
        return self.error is not None and self.error > self.hoeffding


@dataclass
class Convergence:
    exact: engine.Result | None
    runs: list[Run]
    is_limited: bool = False  # by the server's work limit

    @property
    def stops_early(self) -> bool:
        return any(len(run.estimates) < len(SIZES) for run in self.runs)

    @property
    def truth(self) -> float | None:
        return self.exact.players[0].equity if self.exact else None

    @property
    def table(self) -> list[Milestone]:
        """The latest run, at round sizes."""
        return [
            Milestone(
                size,
                estimate,
                None if self.truth is None else abs(estimate - self.truth),
                engine.hoeffding_bound(size),
                engine.chebyshev_bound(size),
            )
            for size, estimate in self.runs[-1].estimates
            if size in MILESTONE_SIZES
        ]

    @property
    def chart(self) -> LineChart:
        centres = self.runs[-1].estimates
        if self.truth is not None:
            centres = [(size, self.truth) for size in SIZES]
        upper = [(_place(n), min(centre + engine.hoeffding_bound(n), 1)) for n, centre in centres]
        lower = [(_place(n), max(centre - engine.hoeffding_bound(n), 0)) for n, centre in centres]
        series = [
            (_("Seed %(seed)s") % {"seed": run.seed}, [(_place(n), y) for n, y in run.estimates])
            for run in self.runs
        ]
        shares = [y for _name, points in series for _x, y in points]
        shares += [y for _x, y in upper + lower]
        return LineChart(
            _("The running estimate of your equity. The table gives its figures."),
            _("Deals sampled (logarithmic scale)"),
            _("Estimated equity"),
            [whole(10**power) for power in range(FIRST_POWER, LAST_POWER + 1)],
            series,
            lowest=min(shares, default=0),
            highest=max(shares, default=1),
            has_dots=False,
            band=upper + lower[::-1],
            level=self.truth,
        )


def _place(size: int) -> float:
    return (log10(size) - FIRST_POWER) / (LAST_POWER - FIRST_POWER)
