"""Independent random deals, each legal one with its due chance.

A seed fixes one endless sequence of deals, and a sample of any size is the start of it.
"""

import secrets
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.card_sets import positions_in
from equity.engine.layout import Layout
from equity.engine.range_choices import JOIN_BELOW, JOIN_SECONDS, draw_ranges, list_choices
from equity.engine.results import Basis, Result
from equity.engine.sample_kernels import CARDS_PER_WORD, Batch, deal_cards, judge_deals
from equity.engine.scenario import BOARD_SIZE, ScenarioError
from equity.engine.slices import Checkpoint
from equity.engine.survey import survey_ranges
from equity.engine.tables import load_tables
from equity.engine.tally import result_of
from pokerlab.poker.errors import gettext_noop

MAX_ATTEMPTS = 50_000_000
_BATCH = 8192
_ROW_LENGTH = _BATCH + 64  # rows a power of two apart would fight over the same cache lines
_BATCHES_PER_SLICE = 8
_READABLE_SEEDS = 10**9

# Seconds on the reference core.
_PER_SAMPLE = 10e-9
_PER_SEAT = 5e-9
_PER_RANGE_DRAWN = 8e-9


class Sampler(NamedTuple):
    layout: Layout
    fit: float  # the chance that an attempt gives a legal deal, unless seats are joined
    samples: int
    attempts: int = MAX_ATTEMPTS

    @property
    def work(self) -> float:
        attempts = min(self.samples / self.fit, self.attempts) if self.fit else self.attempts
        return (
            JOIN_SECONDS * (self.fit < JOIN_BELOW)
            + attempts * _attempt_seconds(self.layout)
            + self.samples * _sample_seconds(self.layout)
        )


class Samples(NamedTuple):
    """Some deals, with the seats in dealing order. Valid until the next ones are drawn."""

    batch: Batch
    deals: int

    @property
    def winners(self) -> NDArray[np.uint16]:
        return self.batch.winners[: self.deals]

    @property
    def strengths(self) -> NDArray[np.uint16]:
        return self.batch.strengths[:, : self.deals]

    def board_card(self, index: int) -> NDArray[np.uint8]:
        return self.batch.deck[self.batch.cards[self.batch.rows[index], : self.deals]]

    def hole_card(self, seat: int, index: int) -> NDArray[np.uint8]:
        return self.board_card(BOARD_SIZE + 2 * seat + index)


def new_seed() -> int:
    return secrets.randbelow(_READABLE_SEEDS)


def sampler_of(layout: Layout, samples: int) -> Sampler:
    return Sampler(layout, survey_ranges(layout.ranges).fit, samples)


def sampler_within(layout: Layout, seconds: float, most: int) -> Sampler:
    """Up to `most` samples: a round number that takes about so long on the reference core."""
    attempts = int(seconds / (_attempt_seconds(layout) + _sample_seconds(layout)))
    return sampler_of(layout, min(most, max(round(attempts, -4), 1)))._replace(attempts=attempts)


def estimate(sampler: Sampler, seed: int, checkpoint: Checkpoint) -> Result:
    by_winners = np.zeros(1 << len(sampler.layout.seats))
    for samples in draw_samples(sampler, seed, checkpoint):
        by_winners += np.bincount(samples.winners, minlength=len(by_winners))
    return result_of(sampler.layout, by_winners, Basis(False, int(by_winners.sum()), seed))


def draw_samples(sampler: Sampler, seed: int, checkpoint: Checkpoint) -> Iterator[Samples]:
    """As many as were asked for, or as the attempts yield. Raises ScenarioError if that is none."""
    layout, tables = sampler.layout, load_tables()
    random_words = np.random.SFC64(seed).random_raw
    batch, unknown = _new_batch(layout)
    from_ranges = 2 * len(layout.ranges)
    words_per_deal = ceil((unknown - from_ranges) / CARDS_PER_WORD)
    if from_ranges:
        choices = list_choices(layout.ranges, join=sampler.fit < JOIN_BELOW, checkpoint=checkpoint)

    wanted, attempts, batches = sampler.samples, 0, 0
    while wanted and attempts < sampler.attempts:
        if batches % _BATCHES_PER_SLICE == 0:
            checkpoint()
        deals = tried = _BATCH
        if from_ranges:
            words = random_words(_BATCH * len(layout.ranges))
            deals, tried = draw_ranges(choices, words, layout.deck, batch.cards[:from_ranges])
        attempts, batches = attempts + tried, batches + 1
        if deals:
            words = random_words((words_per_deal, deals))
            deal_cards(batch.cards[:unknown], from_ranges, layout.deck.bit_count(), words)
            deals = min(deals, wanted)
            judge_deals(tables, batch, deals)
            wanted -= deals
            yield Samples(batch, deals)
    if wanted == sampler.samples:
        message = gettext_noop(
            "These ranges fit together so rarely that sampling found no deal. Widen them, or give "
            "more weight to their rarest hands."
        )
        raise ScenarioError(message, "hand")


def _new_batch(layout: Layout) -> tuple[Batch, int]:
    """A batch whose first rows are for the unknown cards, and the number of those rows."""
    board, deck = positions_in(layout.board), positions_in(layout.deck)
    held = [
        position
        for hands in layout.seats[: layout.known_seats]
        for position in positions_in(int(hands.cards[0]))
    ]
    hidden = 2 * (len(layout.seats) - layout.known_seats)
    unknown, known = hidden + layout.missing, len(board) + len(held)
    cards = np.empty((unknown + known, _ROW_LENGTH), np.uint8)
    cards[unknown:] = np.arange(len(deck), len(deck) + known)[:, None]
    board_rows = [*range(unknown, unknown + len(board)), *range(hidden, unknown)]
    seat_rows = [*range(unknown + len(board), len(cards)), *range(hidden)]
    batch = Batch(
        deck=np.array(deck + board + held, np.uint8),
        cards=cards,
        rows=np.array(board_rows + seat_rows, np.uint8),
        boards=np.empty((_BATCH, 4), np.uint16),
        strengths=np.empty((len(layout.seats), _ROW_LENGTH), np.uint16),
        best=np.empty(_BATCH, np.uint16),
        winners=np.empty(_BATCH, np.uint16),
    )
    return batch, unknown


def _sample_seconds(layout: Layout) -> float:
    return _PER_SAMPLE + len(layout.seats) * _PER_SEAT


def _attempt_seconds(layout: Layout) -> float:
    return len(layout.ranges) * _PER_RANGE_DRAWN
