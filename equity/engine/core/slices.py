"""Long calculations run in slices, so that they can be stopped."""

from collections.abc import Callable

# Called between slices. It raises to cancel the calculation.
Checkpoint = Callable[[], None]

SLICE_SECONDS = 0.02


def carry_on() -> None:
    """The checkpoint that never cancels."""


def steps_per_slice(step_seconds: float) -> int:
    return max(int(SLICE_SECONDS / step_seconds), 1)
