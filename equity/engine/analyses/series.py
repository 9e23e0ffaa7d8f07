"""One question asked of several related scenarios, within one budget of work."""

from collections.abc import Mapping
from dataclasses import replace

from equity.engine.calculation import AUTOMATIC_WORK, DEFAULT_SAMPLES, checked_seed, legal_layout
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.exact.choice import cheapest_counting
from equity.engine.results import Result
from equity.engine.sampling.sampler import estimate, sampler_within
from equity.engine.scenario import BOARD_SIZE, Scenario
from pokerlab.poker.cards import DECK
from pokerlab.poker.seats import Seat

_STREETS = (0, 3, 4, 5)
_LARGEST_CROWD = 8
_SAMPLING_WORK = 0.4


def equity_by_street(
    scenario: Scenario, *, seed: int | None = None, checkpoint: Checkpoint = carry_on
) -> dict[int, Result]:
    """By the number of board cards: the result as it stood on each street so far, and now."""
    present = len(scenario.board)
    sizes = [*(size for size in _STREETS if size < present), present]
    scenarios = {size: replace(scenario, board=scenario.board[:size]) for size in sizes}
    return _answer_all(scenarios, seed, checkpoint)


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
    scenarios: Mapping[int, Scenario], seed: int | None, checkpoint: Checkpoint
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
