"""Positions for the tests, and the slow, obvious way to count them."""

from collections import Counter
from functools import cache
from itertools import combinations

from equity.engine import DrawPosition
from pokerlab.poker.cards import DECK
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.ranking import rank_five, winners

HANDS = ("8s8hKd5c2d", "JcJd9h4s3c", "AhQh7h6h2c", "TsTd9s7c3d", "AcKsQd6s4d")


def typed(hands, keep, dead=""):
    return DrawPosition(
        tuple(map(parse_cards, hands)), tuple(map(parse_cards, keep)), parse_cards(dead)
    )


def drawing(*needs):
    """Each player keeps the first cards of one of HANDS."""
    hands = tuple(map(parse_cards, HANDS[: len(needs)]))
    return DrawPosition(hands, tuple(hands[seat][: 5 - need] for seat, need in enumerate(needs)))


def thinned(rng, needs, left):
    """Live cards come from few ranks or few suits, so that ties and the rare hands are common."""
    order = rng.choice([lambda card: card.rank, lambda card: (card.suit, card.rank)])
    cards = sorted(DECK, key=order, reverse=rng.random() < 0.5)
    live = left + 5 * len(needs) - sum(needs)
    close, rest = rng.sample(cards[:live], live), cards[live:]
    keep = tuple(tuple(close.pop() for _ in range(5 - need)) for need in needs)
    hands = tuple(kept + tuple(rest.pop() for _ in range(5 - len(kept))) for kept in keep)
    return DrawPosition(hands, keep, tuple(rest))


def plain_categories(position, seat):
    draws = combinations(position.deck, position.needs[seat])
    return Counter(rank_five(position.keep[seat] + new).category for new in draws)


def plain_winners(position):
    """The number of deals by the seats that win."""
    ranking = cache(rank_five)

    def deals(keep, deck):
        if not keep:
            yield ()
            return
        for new in combinations(deck, 5 - len(keep[0])):
            for others in deals(keep[1:], [card for card in deck if card not in new]):
                yield ranking(keep[0] + new), *others

    return Counter(tuple(winners(deal)) for deal in deals(position.keep, position.deck))
