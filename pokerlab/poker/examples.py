"""One hand of each category."""

from pokerlab.poker.notation import parse_cards
from pokerlab.poker.showdown import show

_HANDS = (
    "As Ks Qs Js Ts",
    "9h 8h 7h 6h 5h",
    "Qs Qh Qd Qc 7d",
    "Ks Kh Kc 4d 4s",
    "Ad Jd 8d 6d 3d",
    "Tc 9d 8s 7h 6c",
    "7s 7h 7c Kd 2s",
    "Jh Jc 5s 5d Ac",
    "Ts Th Ac 8d 4c",
    "Kd Js 9h 5c 2h",
)

EXAMPLES = {hand.category: hand for hand in (show(parse_cards(text)) for text in _HANDS)}
