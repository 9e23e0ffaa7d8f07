"""Choosing between counting and sampling, and doing it.

Work is predicted seconds on one reference core. It depends on the scenario alone, never on the
clock, so one question always gets one method.
"""

from dataclasses import dataclass, field
from typing import Literal, get_args

from equity.engine.core.layout import Layout, lay_out
from equity.engine.core.legality import has_legal_deal
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.exact.choice import Counting, cheapest_counting
from equity.engine.results import Result
from equity.engine.sampling.sampler import Sampler, estimate, new_seed, sampler_of, sampler_within
from equity.engine.scenario import Scenario, ScenarioError
from pokerlab.poker.errors import gettext_noop

Method = Literal["auto", "exact", "estimate"]

DEFAULT_SAMPLES = 1_000_000
MAX_SAMPLES = 10_000_000
MAX_SEED = 2**53 - 1
DEFAULT_WORK_LIMIT = 10.0
AUTOMATIC_WORK = 1.0  # up to which Automatic counts

# So many deals are counted even on a nearly empty deck, where each costs the most. The numbers
# promised are 50,000 and 100 million; the rest allows for the error of the survey.
_AUTOMATIC_DEALS = 60_000
_EXACT_DEALS_PER_SECOND = 12_000_000
_MOST_OVERRUN = 2.5  # times the work limit


@dataclass(frozen=True)
class Plan:
    exact: bool
    work: float


@dataclass(frozen=True)
class Calculation:
    """A question whose way of answering has been chosen. `prepare` makes one."""

    scenario: Scenario
    method: Method
    samples: int
    work_limit: float
    _way: Counting | Sampler = field(repr=False, compare=False)

    @property
    def plan(self) -> Plan:
        return Plan(exact=isinstance(self._way, Counting), work=self._way.work)

    @property
    def is_limited(self) -> bool:
        """Whether the work limit is the cause, should the estimate have fewer than `samples`."""
        way = self._way
        return isinstance(way, Sampler) and way.work < sampler_of(way.layout, self.samples).work

    def run(self, seed: int | None = None, *, checkpoint: Checkpoint = carry_on) -> Result:
        if isinstance(self._way, Counting):
            return self._way.run(checkpoint).result
        return estimate(self._way, checked_seed(seed), checkpoint)


def prepare(
    scenario: Scenario,
    method: Method = "auto",
    samples: int = DEFAULT_SAMPLES,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
    checkpoint: Checkpoint = carry_on,
) -> Calculation:
    """For a caller that needs the plan and then the result. Raises ScenarioError."""
    way = _choose(scenario, method, samples, work_limit, checkpoint)
    return Calculation(scenario, method, samples, work_limit, way)


def plan(
    scenario: Scenario,
    method: Method = "auto",
    samples: int = DEFAULT_SAMPLES,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
) -> Plan:
    """What `calculate` would do. Raises ScenarioError where it would refuse."""
    return prepare(scenario, method, samples, work_limit=work_limit).plan


def calculate(
    scenario: Scenario,
    method: Method = "auto",
    samples: int = DEFAULT_SAMPLES,
    seed: int | None = None,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
    checkpoint: Checkpoint = carry_on,
) -> Result:
    """Each seat's figures. `samples` and `seed` matter only when the result is an estimate."""
    prepared = prepare(scenario, method, samples, work_limit=work_limit, checkpoint=checkpoint)
    return prepared.run(seed, checkpoint=checkpoint)


def legal_layout(scenario: Scenario, checkpoint: Checkpoint) -> Layout:
    layout = lay_out(scenario)
    if not has_legal_deal(layout, checkpoint):
        message = gettext_noop(
            "These ranges allow no deal: whatever the seats hold, two of them need the same card."
        )
        raise ScenarioError(message, "hand")
    return layout


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return new_seed()
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"A seed is a whole number from 0 to {MAX_SEED}, not {seed}.")
    return seed


def check_settings(method: Method, samples: int) -> None:
    if method not in get_args(Method):
        raise ValueError(f"The method is auto, exact or estimate, not {method!r}.")
    check_samples(samples)


def check_samples(samples: int) -> None:
    if not 1 <= samples <= MAX_SAMPLES:
        raise ValueError(f"The number of samples is from 1 to {MAX_SAMPLES}, not {samples}.")


def _choose(
    scenario: Scenario, method: Method, samples: int, work_limit: float, checkpoint: Checkpoint
) -> Counting | Sampler:
    check_settings(method, samples)
    layout = legal_layout(scenario, checkpoint)
    if method != "estimate":
        counting = cheapest_counting(scenario, layout)
        if _is_within_reach(counting, layout, method, work_limit):
            return counting
    if method == "exact":
        message = gettext_noop(
            "There are too many deals to count them all within the limit of about %(limit)s "
            "seconds. Choose Automatic or Estimate, or give more cards or narrower ranges."
        )
        raise ScenarioError(message, "method", limit=f"{work_limit:g}")
    return sampler_within(layout, work_limit, samples)


def _is_within_reach(counting: Counting, layout: Layout, method: Method, work_limit: float) -> bool:
    # Three seats from the flop on are always counted, though long weights can take over a second.
    is_promised = len(layout.seats) - layout.known_seats <= 3 and layout.missing <= 2
    if counting.work <= (
        work_limit if method == "exact" or is_promised else min(work_limit, AUTOMATIC_WORK)
    ):
        return True
    if counting.work > _MOST_OVERRUN * work_limit:
        return False
    return layout.predicted_deals <= (
        work_limit * _EXACT_DEALS_PER_SECOND if method == "exact" else _AUTOMATIC_DEALS
    )
