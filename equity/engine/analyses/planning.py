"""An analysis is planned before it is run, so that a server can tell what it will cost."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from equity.engine.calculation import AUTOMATIC_WORK, Plan
from equity.engine.core.slices import Checkpoint

Findings = TypeVar("Findings")


@dataclass(frozen=True)
class PlannedAnalysis(Generic[Findings]):
    plan: Plan
    run: Callable[[int | None, Checkpoint], Findings]  # takes the seed, or None for a new one


def analysis_budget(work_limit: float) -> float:
    """The work that one analysis may take."""
    return min(work_limit, AUTOMATIC_WORK)
