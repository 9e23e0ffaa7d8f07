"""One-click questions, each with what it teaches."""

from typing import NamedTuple

from django.utils.translation import gettext as _


class Exercise(NamedTuple):
    title: str
    lesson: str
    query: str


def exercises() -> list[Exercise]:
    return [
        Exercise(
            _("A king or a heart"),
            _("The chance of a union: add, then take away the card counted twice."),
            "pack=32&count=1&event=exactly+1+K&event=exactly+1+h&join=any",
        ),
        Exercise(
            _("Exactly two aces"),
            _("Choosing without order, and the product rule."),
            "pack=32&event=exactly+2+A",
        ),
        Exercise(
            _("At least one heart"),
            _("It is quicker to count the opposite event."),
            "pack=32&event=at-least+1+h",
        ),
        Exercise(
            _("Two kings and three spades"),
            _("Sets that overlap need separate cases."),
            "pack=32&event=exactly+2+K&event=exactly+3+s",
        ),
        Exercise(
            _("Two hearts in three draws"),
            _("The binomial distribution, and what replacement changes."),
            "pack=32&count=3&replacement=with&event=exactly+2+h&compare=1",
        ),
        Exercise(
            _("The first heart comes third"),
            _("Multiplying along a path of a weighted tree."),
            "count=3&event=exactly+0+h+in+1-2&event=exactly+1+h+in+3",
        ),
        Exercise(
            _("Two aces, given one"),
            _("A conditional probability is a quotient."),
            "count=2&event=exactly+2+A&given=at-least+1+A",
        ),
        Exercise(
            _("Two aces, given the ace of spades"),
            _("Knowing which ace it is nearly doubles the chance."),
            "count=2&event=exactly+2+A&given=exactly+1+As",
        ),
        Exercise(
            _("The first card, given the second"),
            _("A later card tells you about an earlier one."),
            "count=2&event=exactly+1+JQK+in+1&given=exactly+1+JQK+in+2",
        ),
        Exercise(
            _("A flush with 32 cards"),
            _("In a smaller pack it is rarer than four of a kind."),
            "pack=32&event=exactly+flush",
        ),
        Exercise(
            _("A fifth heart in two more cards"),
            _("The cards you hold change what is left to draw."),
            "count=2&held=AhJh8h3h&dead=Kc&event=at-least+5+h",
        ),
        Exercise(
            _("A red card, a hundred times"),
            _("Frequencies fluctuate from one sample to the next."),
            "count=1&event=exactly+1+hd&repeats=200&size=100&repeats_seed=1#samples",
        ),
    ]
