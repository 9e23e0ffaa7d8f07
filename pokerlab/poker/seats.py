"""What is known about one player's two cards."""

from dataclasses import dataclass
from functools import cached_property

from pokerlab.poker.cards import Card, codes
from pokerlab.poker.errors import InputError, gettext_noop
from pokerlab.poker.notation import normalise, refuse_repeats, scan_cards
from pokerlab.poker.range_printing import format_range
from pokerlab.poker.ranges import Range, parse_range
from pokerlab.poker.starting_hands import COMBOS

RANDOM_WORDS = {"random", "any", "aléatoire", "aleatoire", "hasard", "au hasard"}


@dataclass(frozen=True)
class Seat:
    """Two known cards, one known card, a range, or nothing known at all: `Seat()` is random."""

    cards: tuple[Card, ...] = ()
    range: Range | None = None

    @property
    def is_known(self) -> bool:
        return len(self.cards) == 2

    @property
    def is_random(self) -> bool:
        return not self.cards and self.range is None

    @cached_property
    def has_weights(self) -> bool:
        return self.range is not None and any(weight != 1 for weight in self.range.values())

    @cached_property
    def text(self) -> str:
        """The notation that `parse_seat` reads back as this seat."""
        if self.range is not None:
            return format_range(self.range)
        return codes(self.cards) or "random"


def parse_seat(text: str) -> Seat:
    """Read two cards, one card, "random" or a range. Raises InputError for anything else."""
    text = normalise(text)
    if text.lower() in RANDOM_WORDS:
        return Seat()
    try:
        cards = scan_cards(text)
    except InputError:
        return _range_seat(parse_range(text))
    if not cards:
        raise InputError(gettext_noop("This seat is empty. Give it cards, or make it random."))
    if len(cards) <= 2:
        refuse_repeats(cards)
        return Seat(cards)
    # Four cards may be a list of two hands, but only if the text says which belong together.
    if len(cards) % 2 or not _separates_hands(text):
        raise InputError(
            gettext_noop(
                "A seat holds two cards, not %(count)s. For a range, put commas between the "
                "hands: AhKh, QsQd."
            ),
            count=len(cards),
        )
    return _range_seat(parse_range(text))


def _separates_hands(text: str) -> bool:
    def in_twos(parts: list[str]) -> bool:
        try:
            return all(len(scan_cards(part)) in (0, 2) for part in parts)
        except InputError:
            return False

    items = text.replace(";", ",").split(",")
    return all(in_twos([item]) or in_twos(item.split()) for item in items)


def _range_seat(weights: Range) -> Seat:
    """A range of one hand is that hand, and a range of all hands is a random seat."""
    seat = Seat(range=weights)
    if seat.has_weights or 1 < len(weights) < len(COMBOS):
        return seat
    return Seat(next(iter(weights))) if len(weights) == 1 else Seat()
