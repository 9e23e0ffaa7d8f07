"""An analysis is planned before it is run, so that a server can tell what it will cost."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from equity.engine.calculation import AUTOMATIC_WORK, Plan
from equity.engine.core.slices import Checkpoint
from equity.engine.sampling.sampler import Sampler

Findings = TypeVar("Findings")

_FEWEST_USEFUL_SAMPLES = 1_000
_LONGEST_COUNT = 3 * AUTOMATIC_WORK


@dataclass(frozen=True)
class PlannedAnalysis(Generic[Findings]):
    plan: Plan
    run: Callable[[int | None, Checkpoint], Findings]  # takes the seed, or None for a new one


def analysis_budget(work_limit: float) -> float:
    """The work that one analysis may take."""
    return min(work_limit, AUTOMATIC_WORK)


def sampling_is_hopeless(sampler: Sampler) -> bool:
    """Whether the ranges fit together too rarely for an estimate to tell much."""
    return sampler.fit * sampler.attempts < min(_FEWEST_USEFUL_SAMPLES, sampler.samples / 100)


def counting_reach(sampler: Sampler, work_limit: float, share: float = 1.0) -> float:
    """The work up to which a count is preferred to this sampler: a share of the budget, or more."""
    if sampling_is_hopeless(sampler):
        return min(work_limit, _LONGEST_COUNT)
    return share * analysis_budget(work_limit)
