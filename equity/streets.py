"""Moving from street to street: dealing the next one, and taking one back."""

from dataclasses import replace
from itertools import accumulate
from random import SystemRandom

from django.utils.translation import gettext_lazy

from equity import engine
from equity.forms import OddsForm
from pokerlab.forms import readable_cards
from pokerlab.poker.cards import DECK, Card
from pokerlab.poker.errors import gettext_noop

STREET_NAMES = {
    0: gettext_lazy("Pre-flop"),
    1: gettext_lazy("1 card"),
    2: gettext_lazy("2 cards"),
    3: gettext_lazy("Flop"),
    4: gettext_lazy("Turn"),
    5: gettext_lazy("River"),
}
DEALING_ATTEMPTS = 2_000


class StreetForm(OddsForm):
    """With `street=next` or `street=back`, the question is about that street."""

    def asked_about(self, entered: engine.Scenario) -> engine.Scenario:
        if self.data.get("street") == "next":
            prepared = readable_cards(self.data.get("prepared", ""))
            return replace(entered, board=next_board(entered, prepared))
        if self.data.get("street") == "back":
            return replace(entered, board=previous_board(entered.board))
        return entered


def previous_board(board: tuple[Card, ...]) -> tuple[Card, ...]:
    return board[: max((size for size in engine.STREET_SIZES if size < len(board)), default=0)]


def next_board(scenario: engine.Scenario, prepared: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    """The board with its next street: from a prepared board that it leads to, or else at random."""
    random = SystemRandom()
    size = min((size for size in engine.STREET_SIZES if size > len(scenario.board)), default=5)
    if len(prepared) >= size and prepared[: len(scenario.board)] == scenario.board:
        return prepared[:size]
    gone = scenario.known_cards | _cards_held_by_ranges(scenario, random)
    deck = [card for card in DECK if card not in gone]
    return (*scenario.board, *random.sample(deck, size - len(scenario.board)))


def _cards_held_by_ranges(scenario: engine.Scenario, random: SystemRandom) -> set[Card]:
    """Ranges are dealt first: against a range of aces, an ace comes less often than a deuce."""
    ranges = [scenario.combos(n) for n, seat in enumerate(scenario.seats) if seat.range]
    choices = [(list(weights), list(accumulate(weights.values()))) for weights in ranges]
    for _ in range(DEALING_ATTEMPTS):
        held: set[Card] = set()
        for combos, running_weights in choices:
            [combo] = random.choices(combos, cum_weights=running_weights)
            if not held.isdisjoint(combo):
                break
            held.update(combo)
        else:
            return held
    engine.plan(scenario)  # it raises the better message, if they do not fit at all
    message = gettext_noop(
        "These ranges fit together too rarely to deal a street at random. Pick its cards yourself."
    )
    raise engine.ScenarioError(message, "board")
