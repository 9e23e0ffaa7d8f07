"""Answering a question, and experimenting on it, within the server's limits."""

from dataclasses import replace
from functools import partial
from math import ceil

from django.conf import settings
from django.http import HttpRequest

from equity.engine import (
    Chance,
    ChanceCalculation,
    TrialRun,
    run_trials,
    sample_successes,
    trial_work,
)
from pokerlab.hosting.workload import MIDDLING_WORK, calculated
from pokerlab.poker.errors import FieldError, gettext_noop
from pokerlab.poker.events.conditions import DeckQuestion


def answered(request: HttpRequest, calculation: ChanceCalculation, seed: int | None) -> Chance:
    """Raises FieldError if what is given cannot happen."""
    plan, question = calculation.plan, calculation.question
    if calculation.may_be_quick and plan.work > MIDDLING_WORK:
        # Most counts stay far below their ceiling, and should not queue with the long ones.
        short = partial(calculation.count_within, MIDDLING_WORK)
        if counted := calculated(request, MIDDLING_WORK, short, key=("short chance", question)):
            return counted
    asked = ("chance", question, calculation.method, calculation.samples, seed)
    key = asked if plan.exact or seed is not None else None
    return calculated(request, plan.work, partial(calculation.run, seed), key=key)


def in_other_mode(request: HttpRequest, calculation: ChanceCalculation, seed: int | None) -> Chance:
    """With replacement in place of without, or the reverse. Raises FieldError."""
    question = calculation.question
    other = replace(question, events=question.events[:1], replacement=not question.replacement)
    prepared = ChanceCalculation(
        other, calculation.method, calculation.samples, settings.WORK_LIMIT
    )
    return answered(request, prepared, seed)


def tried(request: HttpRequest, question: DeckQuestion, draws: int, seed: int) -> TrialRun:
    run = partial(run_trials, question, draws, seed)
    return calculated(request, trial_work(question, draws), run, key=("trials", *run.args))


def sampled(request: HttpRequest, chance: Chance, repeats: int, size: int, seed: int) -> list[int]:
    """The successes in each sample. Raises FieldError if they would pass the work limit."""
    question = chance.question
    draws = ceil(repeats * size / chance.given_share)
    if (work := trial_work(question, draws)) > settings.WORK_LIMIT:
        message = gettext_noop(
            "These samples would take about %(draws)s draws, which is too many. Ask for fewer or "
            "smaller samples."
        )
        raise FieldError(message, "repeats", draws=draws)
    run = partial(sample_successes, question, repeats, size, seed)
    return calculated(request, work, run, key=("samples", *run.args))
