import pytest

from equity.probabilities.frequencies import enumerated, frequencies, neighbours
from pokerlab.poker.counting import five_card_counts
from pokerlab.poker.ranking import Category
from tests.page_text import text_of


def check(client, table):
    return client.post("/probabilities/check/", {"table": table})


def test_enumeration_agrees_with_the_formulas():
    assert enumerated(5) == five_card_counts()


def test_enumeration_gives_the_published_seven_card_counts():
    royal, straight_flush, *others = enumerated(7).values()
    assert [royal + straight_flush, *others] == [
        *(41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620),
        *(31_433_400, 58_627_800, 23_294_460),
    ]


def test_what_the_page_says_about_the_order_is_so():
    assert all(pair.five_card_ratio > 1 for pair in neighbours())
    by_rarity = [row.category for row in sorted(frequencies(), key=lambda row: row.of_seven)]
    assert by_rarity[:7] == list(Category)[:7]
    assert by_rarity[7:] == [Category.HIGH_CARD, Category.TWO_PAIR, Category.ONE_PAIR]


@pytest.mark.parametrize(
    "passage",
    [
        "13×C(4,3)×12×C(4,2)=3,744",
        "4×C(13,5)−40=5,148−40=5,108",
        "(C(13,5)−10)×(45−4)=1,302,540",
        "C(4,3)=4ways to choose its three suits",
        "4 4 0.000154% 1 in 649,740",
        "Total 2,598,960 2,598,960 100%",
        "all 133,784,560 hands",
        "40 straight flushes with five cards, 41,584 with seven",
        "one pair and high card, with a ratio of 1.19, then full house and flush, with 1.36",
        "high card (17.41%) is rarer than one pair (43.82%) and than two pair (23.50%)",
        "A straight (4.62%) is still rarer than three of a kind (4.83%)",
    ],
)
def test_the_page_derives(client, passage):
    assert passage in text_of(client.get("/probabilities/"))


def test_the_starting_hands_follow_the_table_size(client):
    assert "from 32.30% (32o) to 85.20% (AA)" in text_of(client.get("/probabilities/"))
    reply = client.get("/probabilities/starting-hands/", {"players": 9})
    assert reply.text.count("<td") == 169
    assert "against 8 random opponents" in text_of(reply)
    assert "The average over all deals is 11.11%." in text_of(reply)


@pytest.mark.parametrize("players", ["1", "10", "many"])
def test_a_table_size_out_of_reach_is_named(client, players):
    assert "from 2 to 9 players" in text_of(client.get("/probabilities/", {"players": players}))


def test_a_report_gives_each_difference_and_that_of_the_total(client):
    text = text_of(check(client, "40 624 3744 5148 10240 54912 123552 1098240 1302540"))
    assert text.startswith("2 rows are off Flush, Straight. Both subtractions were forgotten")
    assert "5,148 5,108 +40" in text
    assert "2,599,040 2,598,960 +80" in text


def test_a_right_total_does_not_excuse_wrong_rows(client):
    text = text_of(check(client, "36 624 3744 5112 9180 54912 123552 1098240 1303560"))
    assert text.startswith("4 rows are off The total is right, but only because the errors cancel")
    assert "9,180 10,200 −1,020" in text


def test_percentages_are_corrected_at_their_own_precision(client):
    text = text_of(check(client, "0.0015 0.024 0.14 0.2 0.39 2.1 4.75 42.30 50"))
    assert "42.30% 42.26% +0.04" in text
    assert text.startswith("1 row is off")


def test_a_seven_card_table_is_judged_as_one(client):
    text = text_of(check(client, "\n".join(map(str, enumerated(7).values()))))
    assert text.startswith("Every row is right Read as a table of seven-card hands.")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (" ", "Paste or type a table first."),
        ("Flush 5108\nStraight 10200", "no row for “Straight flush”"),
        ("1 " * 3_000, "The limit is 5,000."),
        ("</textarea><i>", "seems to have 0"),
    ],
)
def test_a_refused_table_stays_in_its_field(client, table, message):
    reply = client.get("/probabilities/", {"table": table})
    assert reply.status_code == 200
    assert message in text_of(reply)
    assert " ".join(table.split()) in text_of(reply)
    assert "<i>" not in reply.text
