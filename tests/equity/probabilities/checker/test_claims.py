"""Right figures under the wrong name, and wrong ones inside working, are not passed."""

import pytest

from tests.equity.probabilities.checker.tables import ENGLISH, TEN
from tests.page_text import text_of

RIGHT, BELIED = "Every row is right", "fit another question than the one stated"
ALL = sum(TEN)


def table(title, figure):
    rows = (f"{name}\t{figure(hands)}" for name, hands in zip(ENGLISH.split(","), TEN, strict=True))
    return "\n".join([title, *rows])


def one_in(hands):
    return f"{ALL / hands:.1f}"


def with_a_wrong_flush(written):
    return lambda hands: written.format(hands + 40 * (hands == 5108)) + f" = {hands / ALL:.4%}"


@pytest.mark.parametrize(
    ("text", "choices", "verdict"),
    [
        (table("Hand\tOdds against", one_in), {}, BELIED),
        (table("Hand\tOdds against", one_in), {"column": "odds"}, "10 rows are off"),
        (table("Hand\tOdds against", one_in), {"column": "one-in"}, RIGHT),
        (table("Hand\tOdds against", lambda hands: f"{ALL / hands - 1:.1f}"), {}, RIGHT),
        (table("Hand\tPercent", lambda hands: f"{hands / ALL:.7f}"), {}, BELIED),
        (table("Hand\tPercent", lambda hands: f"{100 * hands / ALL:.5f}"), {}, RIGHT),
        (table("Jeu de 32 cartes", str), {}, BELIED),
        (table("Seven-card hands", str), {}, BELIED),
        (table("", str), {"pack": "32"}, BELIED),
        (table("52 cards, exercise 7", str), {"pack": "32"}, RIGHT),
        (table("", str), {"pack": "32", "hands": "5-of-52"}, RIGHT),
        (table("", lambda hands: f"1 in {float(f'{ALL / hands:.2g}'):g}"), {}, RIGHT),
        (table("", with_a_wrong_flush("{}/C(52,5)")), {}, "1 row is off"),
        (table("", with_a_wrong_flush("{}/2598960 x 100")), {}, "1 row is off"),
        (table("", lambda hands: f"{hands}/C(52,5) × 100 = {hands / ALL:.4%}"), {}, RIGHT),
    ],
)
def test_the_verdict(client, text, choices, verdict):
    assert verdict in text_of(client.post("/probabilities/check/", {"table": text, **choices}))
