"""The size that some tools write beside a range: 3.6%, 99+ AJs+ or JJ+ (24)."""

import re
from typing import NamedTuple

from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.starting_hands import COMBOS

_NUMBER = r"\d{1,4}(?:[.,]\d{1,6})?"
_SHARE_ALONE = re.compile(rf"[\"'( ]*(?:top ?)?({_NUMBER}) ?%[\"') ,;]*", re.I | re.A)
_LEADING_SHARE = re.compile(rf"[\"' ]*({_NUMBER}) ?(%)(?! ?:) ?-?", re.A)
_UNIT = r"(%|/ ?1,?326|comb[a-z]*|hands|mains)?"
_IN_BRACKETS = re.compile(
    rf"[({{] ?({_NUMBER}) ?{_UNIT} ?[)}}]|\[({_NUMBER}) ?{_UNIT}\]$", re.I | re.A
)
_HANDS = re.compile(r"[2-9]{2}(?:,[2-9]{2})?")


class Label(NamedTuple):
    text: str
    number: str
    is_share: bool

    def fits(self, combos: float) -> bool:
        """To as many decimals as it has."""
        size = 100 * combos / len(COMBOS) if self.is_share else combos
        decimals = len(self.number.partition(".")[2])
        return abs(size - float(self.number)) <= 0.5 * 0.1**decimals + 1e-9

    def refusal(self, combos: int) -> InputError:
        return InputError(
            gettext_noop(
                "“%(label)s” is not the size of this range, which holds %(count)s of the 1,326 "
                "combinations. Correct the range, or take the figure out."
            ),
            label=quotable(self.text),
            count=combos,
        )


def lone_share(text: str) -> float | None:
    """15 for a normalised text that says 15% and nothing else."""
    match = _SHARE_ALONE.fullmatch(text)
    return float(match[1].replace(",", ".")) if match else None


def split_at_labels(text: str) -> tuple[list[str], list[Label]]:
    """The labels of a normalised text, and the stretches before, between and after them."""
    leading = _LEADING_SHARE.match(text)
    found = [leading] if leading else []
    found += filter(_is_label, _IN_BRACKETS.finditer(text, leading.end() if leading else 0))
    starts = [0, *(match.end() for match in found)]
    ends = [*(match.start() for match in found), len(text)]
    stretches = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    return stretches, [_label(match) for match in found]


def _label(match: re.Match[str]) -> Label:
    number, *unit = filter(None, match.groups())
    plain = re.sub(r"^1,(?=\d{3}$)", "1", number).replace(",", ".")
    return Label(match[0].strip("\"' -"), plain, unit == ["%"])


def _is_label(match: re.Match[str]) -> bool:
    """Brackets may also hold hands, as in (AA), (22), or be a part of a term, as in AA:(0.5)."""
    text, (start, end) = match.string, match.span()
    before, after = text[max(start - 2, 0) : start].strip()[-1:], text[end : end + 2].strip()[:1]
    if before in (":", "@", "-") or after in (":", "@", "-", "+"):
        return False
    inside = match[0][1:-1].strip()
    is_hands = _HANDS.fullmatch(inside) and inside[0] >= inside[1]
    return not (is_hands and before in ",;()[]{}" and after in ",;()[]{}")
