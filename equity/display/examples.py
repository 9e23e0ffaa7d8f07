"""One-click scenarios, each with what it teaches."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from equity.question import query_string
from pokerlab.poker.seats import Seat, parse_seat


@dataclass
class Example:
    hands: tuple[str, ...]
    board: str
    title: str | Promise
    lesson: str | Promise

    @cached_property
    def query(self) -> str:
        board = [("board", self.board)] if self.board else []
        return query_string([("hand", hand) for hand in self.hands] + board)

    @cached_property
    def pictured_seats(self) -> list[Seat]:
        return [parse_seat(hand) for hand in self.hands[:2]]


EXAMPLES = (
    Example(
        ("QhQd", "AsKs"),
        "",
        _("A pair against two overcards"),
        _("Players call it a coin flip. The count shows how the coin is bent."),
    ),
    Example(
        ("AhQc", "AsKd"),
        "",
        _("A dominated hand"),
        _("An ace helps both, so the lower kicker is left hoping for one of three queens."),
    ),
    Example(
        ("7h6h", "AsKd"),
        "Ah9h2cJs",
        _("A flush draw"),
        _("Nine hearts among 44 unseen cards: a probability you can count on your fingers."),
    ),
    Example(
        ("2s3s", "4h5h"),
        "TcJcQcKcAc",
        _("The board plays"),
        _("Nobody can improve on the board, so nobody wins and each has half the pot."),
    ),
    Example(
        ("AsKd", "AhKc", "AdKs"),
        "",
        _("Equity is not win + tie/2"),
        _("A pot split three ways is worth a third, not a half."),
    ),
    Example(
        ("AsAh", *["random"] * 8),
        "",
        _("Aces against a crowd"),
        _("The best starting hand loses more often than it wins against eight opponents."),
    ),
    Example(
        ("6d5d", "AsAh"),
        "",
        _("Small cards against aces"),
        _("Straights and flushes give six-five suited a better chance than a pair of kings has."),
    ),
    Example(
        ("AsKd", "QQ+,AK"),
        "",
        _("Your cards change theirs"),
        _("Holding an ace and a king leaves the opponent 21 of the 34 hands in this range."),
    ),
)
