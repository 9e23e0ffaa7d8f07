"""The result after each card that can come next."""

from dataclasses import replace

import numpy as np

from equity.engine.calculation import AUTOMATIC_WORK, MAX_SAMPLES, checked_seed, legal_layout
from equity.engine.core.card_sets import CARD_SLOTS, POSITION_OF
from equity.engine.core.layout import Layout, lay_out
from equity.engine.core.slices import Checkpoint, carry_on
from equity.engine.core.tally import result_of
from equity.engine.exact.choice import Counting, cheapest_counting
from equity.engine.results import Basis, NextCard
from equity.engine.sampling.judging import add_to_counts
from equity.engine.sampling.sampler import draw_samples, sampler_within
from equity.engine.scenario import Scenario, ScenarioError
from pokerlab.poker.cards import DECK, Card


def next_cards(
    scenario: Scenario, *, seed: int | None = None, checkpoint: Checkpoint = carry_on
) -> tuple[NextCard, ...]:
    """For a flop or a turn, in the order of the deck."""
    if len(scenario.board) not in (3, 4):
        raise ValueError("A next card follows a board of 3 or 4 cards.")
    layout = legal_layout(scenario, checkpoint)
    countings = _countings(scenario, checkpoint)
    if countings is None:
        return _sample(scenario, layout, checked_seed(seed), checkpoint)
    counts = {card: counting.run(checkpoint) for card, counting in countings.items()}
    total = sum(count.weight for count in counts.values())
    return tuple(
        NextCard(card, float(weight / total), result) for card, (result, weight) in counts.items()
    )


def _after(scenario: Scenario, card: Card) -> Scenario:
    return replace(scenario, board=(*scenario.board, card))


def _countings(scenario: Scenario, checkpoint: Checkpoint) -> dict[Card, Counting] | None:
    """A counting for each card that can come, unless they add up to too much work."""
    countings, work = {}, 0.0
    for card in DECK:
        checkpoint()
        try:
            later = _after(scenario, card)
            layout = legal_layout(later, checkpoint)
        except ScenarioError:  # the card is known, or the ranges cannot do without it
            continue
        countings[card] = cheapest_counting(later, layout)
        work += countings[card].work
        if work > AUTOMATIC_WORK:
            return None
    return countings


def _sample(
    scenario: Scenario, layout: Layout, seed: int, checkpoint: Checkpoint
) -> tuple[NextCard, ...]:
    """One sample of the present scenario, sorted by the card that came next."""
    seats = len(layout.seats)
    counts = np.zeros((CARD_SLOTS, 1 << seats), np.int64)
    sampler = sampler_within(layout, AUTOMATIC_WORK / 3, MAX_SAMPLES)
    for samples in draw_samples(sampler, seed, checkpoint):
        coming = samples.board_card(len(scenario.board)).astype(np.uint16)
        add_to_counts(counts.reshape(-1), coming << np.uint16(seats) | samples.winners)
    found = []
    for card in DECK:
        checkpoint()
        by_winners = counts[POSITION_OF[card]]
        if deals := int(by_winners.sum()):
            # The seats keep the order in which they were dealt, but lose the hands with this card.
            later = lay_out(_after(scenario, card))
            hands = tuple(later.seats[later.positions.index(at)] for at in layout.positions)
            result = result_of(replace(layout, seats=hands), by_winners, Basis(False, deals, seed))
            found.append(NextCard(card, deals / int(counts.sum()), result))
    return tuple(found)
