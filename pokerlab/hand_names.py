"""A hand's name in full, in the visitor's language."""

from django.utils.translation import gettext_lazy, pgettext_lazy

from pokerlab.names import rank_name
from pokerlab.poker.cards import RANKS
from pokerlab.poker.ranking import Category, Ranking

# Languages put different words before a rank ("d’as" but "de rois"), so each use has its list.
_PLURALS = pgettext_lazy(
    "the 13 ranks, plural",
    "aces,kings,queens,jacks,tens,nines,eights,sevens,sixes,fives,fours,threes,twos",
)
_SETS = pgettext_lazy(
    "the 13 ranks, as the rank of a pair, three or four of a kind",
    "aces,kings,queens,jacks,tens,nines,eights,sevens,sixes,fives,fours,threes,twos",
)
_HIGHS = pgettext_lazy(
    "the 13 ranks, as the top card of a straight or a flush",
    "ace high,king high,queen high,jack high,ten high,nine high,eight high,seven high,six high,"
    "five high,four high,three high,two high",
)

_NAMES = {
    Category.ROYAL_FLUSH: gettext_lazy("Royal flush"),
    Category.STRAIGHT_FLUSH: gettext_lazy("Straight flush, %(high)s"),
    Category.FOUR_OF_A_KIND: gettext_lazy("Four of a kind, %(set)s"),
    Category.FULL_HOUSE: gettext_lazy("Full house, %(ranks)s over %(lower_ranks)s"),
    Category.FLUSH: gettext_lazy("Flush, %(high)s"),
    Category.STRAIGHT: gettext_lazy("Straight, %(high)s"),
    Category.THREE_OF_A_KIND: gettext_lazy("Three of a kind, %(set)s"),
    Category.TWO_PAIR: gettext_lazy("Two pair, %(ranks)s and %(lower_ranks)s"),
    Category.ONE_PAIR: gettext_lazy("Pair of %(set)s"),
    Category.HIGH_CARD: gettext_lazy("High card, %(rank)s"),
}


def rank_plural(rank: int) -> str:
    """kings"""
    return _PLURALS.split(",")[RANKS.index(rank)]


def describe(ranking: Ranking) -> str:
    """Full house, kings over fours"""
    first, second = ranking.ranks[:2]
    return _NAMES[ranking.category] % {
        "rank": rank_name(first),
        "ranks": rank_plural(first),
        "set": _SETS.split(",")[RANKS.index(first)],
        "high": _HIGHS.split(",")[RANKS.index(first)],
        "lower_ranks": rank_plural(second),
    }
