"""A position in five-card draw, together with how it is to be calculated."""

from collections.abc import Hashable
from dataclasses import dataclass

from django.conf import settings

from equity import engine


@dataclass
class DrawQuestion:
    """Planned when it is made. Raises ScenarioError if the engine refuses it."""

    position: engine.DrawPosition
    method: engine.Method = "auto"
    samples: int = engine.DEFAULT_SAMPLES
    seed: int | None = None

    def __post_init__(self) -> None:
        self.plan = engine.plan_draw(
            self.position, self.method, self.samples, work_limit=settings.WORK_LIMIT
        )

    @property
    def key(self) -> Hashable | None:
        """Equal for equal questions. An estimate without a seed has none."""
        if self.plan.exact:
            return "draw", self.position
        return None if self.seed is None else ("draw", self.position, self.samples, self.seed)

    def answer(self, checkpoint: engine.Checkpoint = lambda: None) -> engine.DrawResult:
        return engine.calculate_draw(
            self.position,
            self.method,
            self.samples,
            self.seed,
            work_limit=settings.WORK_LIMIT,
            checkpoint=checkpoint,
        )
