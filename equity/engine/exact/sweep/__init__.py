"""Two or three wide seats, counted board by board without listing their hands."""

from equity.engine.exact.sweep.counting import (
    Sweeping,
    count_by_sweep,
    plan_sweeps,
    sweep_boards,
    sweep_work,
)

__all__ = ["Sweeping", "count_by_sweep", "plan_sweeps", "sweep_boards", "sweep_work"]
