"""The weighted tree, for one set and two or three draws."""

from typing import NamedTuple

from equity.chance.display.sets import members, noun_of
from pokerlab.poker.events.conditions import DeckQuestion

DEPTHS = (2, 3)
# In the units of the drawing.
_WIDTH, _TOP, _LEAF_HEIGHT = 255, 26, 44


class Branch(NamedTuple):
    start: tuple[int, int]
    end: tuple[int, int]
    is_in_set: bool
    cards: int  # that lead along it
    pool: int
    is_favourable: bool  # it lies on a path on which the event happens

    @property
    def label_place(self) -> tuple[int, int]:
        """Above a branch that rises, and below one that falls."""
        (x, y), (end_x, end_y) = self.start, self.end
        return (x + end_x) // 2 - 5 - abs(end_y - y) // 7, (y + end_y) // 2 + (
            -8 if end_y < y else 17
        )


class Leaf(NamedTuple):
    y: int
    ways: int
    is_possible: bool
    is_favourable: bool


class Tree:
    """Branches that no card leads along are left out."""

    def __init__(self, question: DeckQuestion) -> None:
        self._question = question
        self._cards = question.set_conditions[0].cards
        self._step = _WIDTH // question.count
        self.height = _TOP + _LEAF_HEIGHT * 2**question.count
        self.draws = [(n, n * self._step - 2) for n in range(1, question.count + 1)]
        self.branches: list[Branch] = []
        self.leaves: list[Leaf] = []
        self._grow((), ways=1)
        self.paths = sum(leaf.ways for leaf in self.leaves)

    @property
    def noun(self) -> str | None:
        name = noun_of(self._cards, self._question.pack)
        return name.a if name else None

    @property
    def members(self) -> str:
        return members(self._cards, self._question.pack)

    def _grow(self, path: tuple[bool, ...], ways: int) -> bool:
        """Whether the event happens on any path from here."""
        x, y = self._place(path)
        if len(path) == self._question.count:
            self.leaves.append(Leaf(y, ways, *self._verdict(path)))
            return self.leaves[-1].is_favourable
        choices = self._choices(path)
        found = False
        for is_in_set, cards in choices.items():
            if cards:
                end_x, end_y = self._place((*path, is_in_set))
                leads_on = self._grow((*path, is_in_set), ways * cards)
                ends = (x + 10, y), (end_x - 12, end_y)
                self.branches.append(
                    Branch(*ends, is_in_set, cards, sum(choices.values()), leads_on)
                )
                found |= leads_on
        return found

    def _choices(self, path: tuple[bool, ...]) -> dict[bool, int]:
        available, gone = self._question.available, () if self._question.replacement else path
        inside = len(self._cards.intersection(available))
        return {True: inside - gone.count(True), False: len(available) - inside - gone.count(False)}

    def _place(self, path: tuple[bool, ...]) -> tuple[int, int]:
        top, span = _TOP, self.height - _TOP
        for is_in_set in path:
            span //= 2
            top += 0 if is_in_set else span
        return len(path) * self._step - 2, top + span // 2

    def _verdict(self, path: tuple[bool, ...]) -> tuple[bool, bool]:
        question = self._question
        values = [
            each.among_held(question.held)
            + sum(hit * each.sees(n) for n, hit in enumerate(path, 1))
            for each in question.set_conditions
        ]
        return question.is_given(values), question.is_given(values) and question.is_event(values)


def tree_of(question: DeckQuestion) -> Tree | None:
    sets = {condition.cards for condition in question.set_conditions}
    fits = len(sets) == 1 and not question.has_category and question.count in DEPTHS
    return Tree(question) if fits else None
