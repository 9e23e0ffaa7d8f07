"""A scenario together with how it is to be calculated."""

from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from equity import engine
from pokerlab.poker.cards import Card, codes


@dataclass
class Question:
    """Raises ScenarioError if the engine would refuse it."""

    scenario: engine.Scenario
    method: engine.Method
    samples: int
    seed: int | None
    work_limit: float
    plan: engine.Plan = field(init=False)

    def __post_init__(self) -> None:
        self.plan = engine.plan(
            self.scenario, self.method, self.samples, work_limit=self.work_limit
        )

    def answer(self, checkpoint: engine.Checkpoint = lambda: None) -> engine.Result:
        return engine.calculate(
            self.scenario,
            self.method,
            self.samples,
            self.seed,
            work_limit=self.work_limit,
            checkpoint=checkpoint,
        )

    def on_board(self, board: tuple[Card, ...]) -> "Question":
        return replace(self, scenario=replace(self.scenario, board=board))

    def parameters(self) -> list[tuple[str, str]]:
        """The shortest parameters that ask this question again."""
        optional = {
            "board": codes(self.scenario.board),
            "dead": codes(self.scenario.dead),
            "method": "" if self.method == "auto" else self.method,
            "samples": "" if self.samples == engine.DEFAULT_SAMPLES else str(self.samples),
            "seed": "" if self.seed is None else str(self.seed),
        }
        hands = [("hand", seat.text) for seat in self.scenario.seats]
        return hands + [(name, value) for name, value in optional.items() if value]


def query_string(parameters: list[tuple[str, str]]) -> str:
    """Commas and colons are legal in a query, and ranges are full of them."""
    return urlencode(parameters, safe=",:")
