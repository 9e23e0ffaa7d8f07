"""Moving from street to street: dealing the next one, taking one back, recalling the earlier."""

from dataclasses import replace
from itertools import accumulate
from random import SystemRandom

from django.utils.translation import gettext_lazy

from equity import engine
from equity.question import Question
from pokerlab.poker.cards import DECK, Card
from pokerlab.poker.errors import gettext_noop

STREET_SIZES = (0, 3, 4, 5)
STREET_NAMES = {
    0: gettext_lazy("Pre-flop"),
    1: gettext_lazy("1 card"),
    2: gettext_lazy("2 cards"),
    3: gettext_lazy("Flop"),
    4: gettext_lazy("Turn"),
    5: gettext_lazy("River"),
}
DEALING_ATTEMPTS = 2_000


def previous_board(board: tuple[Card, ...]) -> tuple[Card, ...]:
    return board[: max((size for size in STREET_SIZES if size < len(board)), default=0)]


def next_board(scenario: engine.Scenario, prepared: tuple[Card, ...] = ()) -> tuple[Card, ...]:
    """The board with its next street: from a prepared board that it leads to, or else at random."""
    random = SystemRandom()
    size = min((size for size in STREET_SIZES if size > len(scenario.board)), default=5)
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
    message = gettext_noop(
        "These ranges fit together too rarely to deal a street at random. Pick its cards yourself."
    )
    raise engine.ScenarioError(message, "board")


def earlier_questions(question: Question) -> list[Question]:
    """The question as it stood on each earlier street, estimated where Exact would overrun."""
    board = question.scenario.board
    work_left = question.work_limit - question.plan.work
    earlier = []
    for size in reversed([size for size in STREET_SIZES if size < len(board)]):
        scenario = replace(question.scenario, board=board[:size])
        try:
            asked = replace(question, scenario=scenario, work_limit=max(work_left, 1.0))
        except engine.ScenarioError:
            asked = replace(question, scenario=scenario, method="auto")
        work_left -= asked.plan.work
        earlier.append(asked)
    return earlier[::-1]
