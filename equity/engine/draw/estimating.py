"""Who wins the draw, over independent random deals. A seed fixes the sequence of deals."""

from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import card_set
from equity.engine.core.slices import Checkpoint
from equity.engine.draw.finishing import finished
from equity.engine.draw.position import DrawPosition
from equity.engine.sampling.dealing import CARDS_PER_WORD, draw_places, gaps_in, turn_into_positions
from equity.engine.sampling.randomness import new_stream

_BATCH = 50_000

# Seconds on the reference core.
_PER_SEAT = 9e-9
_PER_CARD = 3e-9


def sample_seconds(position: DrawPosition) -> float:
    return len(position.hands) * _PER_SEAT + sum(position.needs) * _PER_CARD


def sample_winners(
    position: DrawPosition, samples: int, seed: int, checkpoint: Checkpoint
) -> NDArray[np.int64]:
    """The number of samples by the seats with the best hand, as bits."""
    stream, gaps, drawn = new_stream(seed), gaps_in(card_set(position.deck)), sum(position.needs)
    cards = np.empty((drawn + CARDS_PER_WORD, _BATCH), np.uint8)
    by_winners = np.zeros(1 << len(position.hands), np.int64)
    for done in range(0, samples, _BATCH):
        checkpoint()
        draw_places(stream, cards, drawn, len(position.deck), _BATCH)
        turn_into_positions(cards[:drawn], gaps, _BATCH)
        winners = _winners(position, cards)[: samples - done]
        by_winners += np.bincount(winners, minlength=len(by_winners))
    return by_winners


def _winners(position: DrawPosition, cards: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rows = pairwise(accumulate(position.needs, initial=0))
    players = [finished(position, seat, cards[start:end]) for seat, (start, end) in enumerate(rows)]
    best = np.maximum.reduce([draws.strengths for draws in players])
    winners = np.zeros(_BATCH, np.uint8)
    for draws in players:
        winners |= (draws.strengths == best) * np.uint8(draws.seat_bit)
    return winners
