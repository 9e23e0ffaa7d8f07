"""A scenario together with how it is to be calculated."""

from collections.abc import Hashable
from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.functional import cached_property

from equity import engine
from pokerlab.poker.cards import codes


@dataclass
class Question:
    """Planned once, when it is made. Raises ScenarioError if the engine refuses it."""

    scenario: engine.Scenario
    method: engine.Method
    samples: int
    seed: int | None
    work_limit: float

    def __post_init__(self) -> None:
        self._calculation = engine.prepare(
            self.scenario, self.method, self.samples, work_limit=self.work_limit
        )

    @property
    def plan(self) -> engine.Plan:
        return self._calculation.plan

    @property
    def is_limited(self) -> bool:
        """Whether the work limit may leave an estimate with fewer samples than were asked for."""
        return self._calculation.is_limited

    @property
    def work_by_street(self) -> float:
        return sum(street.plan.work for street in self._streets.values())

    @property
    def key(self) -> Hashable:
        """Equal for equal questions. Without a seed, an estimate is equal to no other."""
        seats = tuple(
            seat.cards or frozenset((seat.range or {}).items()) for seat in self.scenario.seats
        )
        asked = (seats, self.scenario.board, self.scenario.dead, self.method)
        if self.plan.exact:
            return asked
        return (*asked, self.samples, object() if self.seed is None else self.seed)

    @property
    def key_by_street(self) -> Hashable:
        """An earlier street may be estimated where the present one is counted."""
        if all(street.plan.exact for street in self._streets.values()):
            return self.key
        return (self.key, self.samples, object() if self.seed is None else self.seed)

    def answer(self, checkpoint: engine.Checkpoint = lambda: None) -> engine.Result:
        return self._calculation.run(self.seed, checkpoint=checkpoint)

    def answer_by_street(self, checkpoint: engine.Checkpoint) -> dict[int, engine.Result]:
        """By the number of board cards, up to the present one. One seed serves them all."""
        seed = engine.new_seed() if self.seed is None else self.seed
        return {
            size: street.run(seed, checkpoint=checkpoint) for size, street in self._streets.items()
        }

    @cached_property
    def _streets(self) -> dict[int, engine.Calculation]:
        return engine.prepare_streets(self._calculation)

    def parameters(self) -> list[tuple[str, str]]:
        """The shortest parameters that ask this question again."""
        optional = {
            "board": codes(self.scenario.board),
            "dead": codes(self.scenario.dead),
            "method": "" if self.method == "auto" else self.method,
            "samples": "" if self.samples == engine.DEFAULT_SAMPLES else str(self.samples),
            "seed": "" if self.seed is None else str(self.seed),
        }
        hands = [("hand", seat.as_typed) for seat in self.scenario.seats]
        return hands + [(name, value) for name, value in optional.items() if value]


def query_string(parameters: list[tuple[str, str]]) -> str:
    """Commas and colons are legal in a query, and ranges are full of them."""
    return urlencode(parameters, safe=",:")
