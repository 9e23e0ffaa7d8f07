"""One question asked of several related scenarios."""

from dataclasses import replace

from equity.engine.calculation import (
    AUTOMATIC_WORK,
    DEFAULT_SAMPLES,
    Calculation,
    checked_seed,
    legal_layout,
    prepare,
)
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.exact.choice import cheapest_counting
from equity.engine.results import Result
from equity.engine.sampling.sampler import estimate, sampler_within
from equity.engine.scenario import BOARD_SIZE, STREET_SIZES, Scenario, ScenarioError
from pokerlab.poker.cards import DECK
from pokerlab.poker.seats import Seat

_LARGEST_CROWD = 8
_SAMPLING_WORK = 0.4


def prepare_streets(present: Calculation) -> dict[int, Calculation]:
    """By the number of board cards: the same question on each street so far, and now.

    Each street gets the figures that it had when it was the present one, except that Exact gives
    way to Automatic where the streets together would overrun the work limit.
    """
    board, samples, limit = present.scenario.board, present.samples, present.work_limit
    streets, work_left = {len(board): present}, limit - present.plan.work
    for size in reversed([size for size in STREET_SIZES if size < len(board)]):
        scenario = replace(present.scenario, board=board[:size])
        share = max(work_left, min(limit, AUTOMATIC_WORK)) if present.method == "exact" else limit
        try:
            streets[size] = prepare(scenario, present.method, samples, work_limit=share)
        except ScenarioError:
            streets[size] = prepare(scenario, "auto", samples, work_limit=limit)
        work_left -= streets[size].plan.work
    return dict(sorted(streets.items()))


def equity_by_street(
    scenario: Scenario, *, seed: int | None = None, checkpoint: Checkpoint = carry_on
) -> dict[int, Result]:
    """By the number of board cards: the result as it stood on each street so far, and now."""
    seed, streets = checked_seed(seed), prepare_streets(prepare(scenario, checkpoint=checkpoint))
    return {size: street.run(seed, checkpoint=checkpoint) for size, street in streets.items()}


def equity_against_crowds(
    scenario: Scenario, *, seed: int | None = None, checkpoint: Checkpoint = carry_on
) -> dict[int, Result]:
    """By the number of random opponents: the first seat's hand on this board and dead cards."""
    hero = scenario.seats[0]
    if not hero.is_known:
        raise ValueError("The first seat must hold two known cards.")
    room = (len(DECK) - len(scenario.dead) - BOARD_SIZE) // 2 - 1
    scenarios = {
        opponents: replace(scenario, seats=(hero, *[Seat()] * opponents))
        for opponents in range(1, min(room, _LARGEST_CROWD) + 1)
    }
    return _answer_all(scenarios, seed, checkpoint)


def _answer_all(
    scenarios: dict[int, Scenario], seed: int | None, checkpoint: Checkpoint
) -> dict[int, Result]:
    """Count the cheapest for as long as the budget lasts, and estimate the rest."""
    seed = checked_seed(seed)
    layouts = {key: legal_layout(scenario, checkpoint) for key, scenario in scenarios.items()}
    countings = {key: cheapest_counting(scenarios[key], layouts[key]) for key in scenarios}
    results, work = {}, 0.0
    for key in sorted(countings, key=lambda key: countings[key].work):
        work += countings[key].work
        if work <= AUTOMATIC_WORK:
            results[key] = countings[key].run(checkpoint).result
    rest = [key for key in scenarios if key not in results]
    for key in rest:
        sampler = sampler_within(layouts[key], _SAMPLING_WORK / len(rest), DEFAULT_SAMPLES)
        results[key] = estimate(sampler, seed, checkpoint)
    return {key: results[key] for key in scenarios}
