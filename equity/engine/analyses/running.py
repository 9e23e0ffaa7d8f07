"""An estimate as it grows."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from equity.engine.calculation import DEFAULT_WORK_LIMIT, check_samples, checked_seed, legal_layout
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.core.tally import result_of
from equity.engine.results import Basis
from equity.engine.sampling.judging import add_to_counts
from equity.engine.sampling.sampler import draw_samples, sampler_within
from equity.engine.scenario import Scenario


def running_estimate(
    scenario: Scenario,
    sizes: Sequence[int],
    seed: int,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
    checkpoint: Checkpoint = carry_on,
) -> list[tuple[int, float]]:
    """The first seat's equity after each of the ascending sizes of one sample.

    Sizes that the work limit or the budget of attempts does not reach are left out.
    """
    if not sizes or any(later <= size for size, later in pairwise([0, *sizes])):
        raise ValueError("The sizes must be positive and ascending.")
    check_samples(sizes[-1])
    layout = legal_layout(scenario, checkpoint)
    by_winners = np.zeros(1 << len(layout.seats), np.int64)
    ahead, drawn, points = deque(sizes), 0, []
    sampler = sampler_within(layout, work_limit, sizes[-1])
    for samples in draw_samples(sampler, checked_seed(seed), checkpoint):
        while ahead and ahead[0] <= drawn + samples.deals:
            size = ahead.popleft()
            so_far = by_winners.copy()
            add_to_counts(so_far, samples.winners[: size - drawn])
            result = result_of(layout, so_far, Basis(False, size, seed))
            points.append((size, result.players[0].equity))
        add_to_counts(by_winners, samples.winners)
        drawn += samples.deals
    return points
