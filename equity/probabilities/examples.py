"""One hand of each category, from each pack."""

from pokerlab.poker.examples import EXAMPLES
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.showdown import show

_FROM_SEVEN_UP = (
    "Jh Th 9h 8h 7h",
    "Ks Kh Kc 8d 8s",
    "Ad Qd Td 8d 7d",
    "Qc Jd Ts 9h 8c",
    "7s 7h 7c Kd 9s",
    "Jh Jc 9s 9d Ac",
    "Ts Th Ac 8d 7c",
    "Kd Qs Th 8c 7h",
)

PACK_EXAMPLES = {
    52: EXAMPLES,
    32: EXAMPLES | {hand.category: hand for hand in map(show, map(parse_cards, _FROM_SEVEN_UP))},
}
