"""Running the calculations that a part needs, and saying how far to trust them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from django.http import HttpRequest

from equity import engine
from equity.question import Question
from pokerlab.display.basis import is_useless
from pokerlab.hosting.workload import calculated

Context = dict[str, Any]
Findings = TypeVar("Findings")


@dataclass(frozen=True)
class Analyst:
    """Each calculation declares its own work, and is shared with whoever asks the same."""

    request: HttpRequest
    question: Question

    @property
    def scenario(self) -> engine.Scenario:
        return self.question.scenario

    def find(
        self, prepare: Callable[..., engine.PlannedAnalysis[Findings]], *details: int
    ) -> Findings:
        planned = prepare(self.scenario, *details, work_limit=self.question.work_limit)
        seed = None if planned.plan.exact else self.question.seed
        is_repeatable = planned.plan.exact or seed is not None
        key = (prepare, self.scenario, details, seed) if is_repeatable else None
        return calculated(self.request, planned.plan.work, partial(planned.run, seed), key=key)

    def results_by_street(self) -> dict[int, engine.Result]:
        question = self.question
        key = ("analysis by street", question.key_by_street)
        return calculated(self.request, question.work_by_street, question.answer_by_street, key=key)


class Accuracy(NamedTuple):
    """For a whole table of figures."""

    exact: bool
    bound: float

    @property
    def is_useless(self) -> bool:
        return is_useless(self.bound)


def weakest(bounds: Iterable[float]) -> Accuracy:
    """A bound of 0 is an exact figure's."""
    bound = max(bounds)
    return Accuracy(not bound, bound)
