"""Choosing between counting the draws and sampling them, and each player's figures."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from equity.engine.calculation import (
    AUTOMATIC_WORK,
    DEFAULT_SAMPLES,
    DEFAULT_WORK_LIMIT,
    Method,
    Plan,
    check_settings,
    checked_seed,
)
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.draw.categories import draw_categories
from equity.engine.draw.counting import count_winners, counting_work
from equity.engine.draw.estimating import sample_seconds, sample_winners
from equity.engine.draw.position import DrawPosition
from equity.engine.results import Basis
from equity.engine.scenario import ScenarioError
from pokerlab.poker.cards import DECK
from pokerlab.poker.errors import gettext_noop
from pokerlab.poker.ranking import Category

_CATEGORIES_WORK = 0.001  # seconds for one player, on the reference core


@dataclass(frozen=True)
class DrawFigures:
    """`categories` splits a player's `draws`, always exactly. The rest is None for a lone hand."""

    draws: int
    categories: Mapping[Category, int]
    wins: int | None = None
    ties: int | None = None
    win: float | None = None
    tie: float | None = None
    lose: float | None = None
    equity: float | None = None


@dataclass(frozen=True)
class DrawResult:
    basis: Basis  # of the figures about winning
    players: tuple[DrawFigures, ...]


def plan_draw(
    position: DrawPosition,
    method: Method = "auto",
    samples: int = DEFAULT_SAMPLES,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
) -> Plan:
    """What `calculate_draw` would do. Raises ScenarioError where it would refuse."""
    check_settings(method, samples)
    players = len(position.hands)
    if players == 1:
        return Plan(exact=True, work=_CATEGORIES_WORK)
    work = counting_work(position)
    limit = work_limit if method == "exact" else min(work_limit, AUTOMATIC_WORK)
    exact = method != "estimate" and (players == 2 or work <= limit)
    if method == "exact" and not exact:
        message = gettext_noop(
            "There are too many deals to count them all within the limit of about %(limit)s "
            "seconds. Ask for an estimate, or keep more cards."
        )
        raise ScenarioError(message, "method", limit=f"{work_limit:g}")
    if not exact:
        work = _samples_within(work_limit, position, samples) * sample_seconds(position)
    return Plan(exact, work + players * _CATEGORIES_WORK)


def calculate_draw(
    position: DrawPosition,
    method: Method = "auto",
    samples: int = DEFAULT_SAMPLES,
    seed: int | None = None,
    *,
    work_limit: float = DEFAULT_WORK_LIMIT,
    checkpoint: Checkpoint = carry_on,
) -> DrawResult:
    """Each player's final categories and, with two or more players, chances of winning."""
    exact = plan_draw(position, method, samples, work_limit=work_limit).exact
    seats = range(len(position.hands))
    alone = [DrawFigures(position.draws(seat), draw_categories(position, seat)) for seat in seats]
    if len(alone) == 1:
        return DrawResult(Basis(True, alone[0].draws), (alone[0],))
    if exact:
        seed, counts = None, count_winners(position, checkpoint)
    else:
        seed, samples = checked_seed(seed), _samples_within(work_limit, position, samples)
        counts = sample_winners(position, samples, seed, checkpoint)
    by_winners = counts.tolist()
    players = tuple(_with_winnings(alone[seat], 1 << seat, by_winners) for seat in seats)
    return DrawResult(Basis(exact, sum(by_winners), seed), players)


def warm_up() -> None:
    calculate_draw(DrawPosition((DECK[:5], DECK[5:10]), (DECK[:4], DECK[5:9])))


def _samples_within(work_limit: float, position: DrawPosition, samples: int) -> int:
    return max(int(min(samples, work_limit / sample_seconds(position))), 1)


def _with_winnings(figures: DrawFigures, seat_bit: int, by_winners: list[int]) -> DrawFigures:
    deals, wins = sum(by_winners), by_winners[seat_bit]
    in_front = {winners: count for winners, count in enumerate(by_winners) if winners & seat_bit}
    ties = sum(in_front.values()) - wins
    pots = sum(Fraction(count, winners.bit_count()) for winners, count in in_front.items())
    return replace(
        figures,
        wins=wins,
        ties=ties,
        win=wins / deals,
        tie=ties / deals,
        lose=(deals - wins - ties) / deals,
        equity=float(pots / deals),
    )
