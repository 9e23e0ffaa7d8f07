from math import comb

import pytest

from equity.probabilities.examples import PACK_EXAMPLES
from equity.probabilities.frequencies import enumerated, frequencies, neighbours
from pokerlab.poker.cards import PACKS
from pokerlab.poker.counting import pack_counts
from pokerlab.poker.ranking import Category
from tests.equity.probabilities.checker.tables import ENGLISH, SHORT_PACK, TEN
from tests.page_text import text_of
from tests.reference import cases


def check(client, table, **choices):
    return client.post("/probabilities/check/", {"table": table, **choices})


@pytest.mark.parametrize("pack", PACKS)
def test_enumeration_agrees_with_the_formulas(pack):
    assert enumerated(5, pack) == pack_counts(pack)


def test_seven_of_32_cards_agree_with_a_count_by_ranks():
    counts = enumerated(7, 32)
    assert sum(counts.values()) == comb(32, 7)
    assert counts[Category.ROYAL_FLUSH] == 4 * comb(27, 2)
    assert counts[Category.STRAIGHT_FLUSH] == 3 * 4 * comb(26, 2)
    assert counts[Category.FOUR_OF_A_KIND] == 8 * comb(28, 3)
    # Only leaving out the ten or the jack breaks every run; then no five may share a suit.
    flushes = 4 * sum(comb(7, suited) * 3 ** (7 - suited) for suited in (5, 6, 7))
    assert counts[Category.HIGH_CARD] == 2 * (4**7 - flushes)


@pytest.mark.parametrize("pack", PACKS)
def test_each_category_has_an_example_from_the_pack(pack):
    assert list(PACK_EXAMPLES[pack]) == list(Category)
    assert all(set(hand.cards) <= set(PACKS[pack]) for hand in PACK_EXAMPLES[pack].values())


@pytest.mark.parametrize("path", ["/probabilities/", "/probabilities/counts/"])
def test_the_page_derives_32_cards(client, path):
    text = text_of(client.get(path, {"pack": 32}))
    for passage in (
        "4×C(8,5)−16=224−16=208",
        "(C(8,5)−4)×(45−4)=53,040",
        "Total 201,376 201,376 100%",
        "four runs of five ranks",
        "a flush is rarer than four of a kind: 208 hands against 224",
        "high card (26.34%) is rarer than one pair (53.39%)",
        "all 3,365,856 hands",
    ):
        assert passage in text
    assert "2,598,960" not in text
    assert "every category is more common" not in text


def test_an_unknown_pack_is_named(client):
    assert "“36” is not a pack" in text_of(client.get("/probabilities/", {"pack": 36}))


def test_the_grid_is_rendered_once_for_each_size_and_language(client):
    def grid(path):
        reply = client.get(path, {"players": 4})
        return reply.text, [template.name for template in reply.templates]

    english, _ = grid("/probabilities/starting-hands/")
    assert grid("/probabilities/starting-hands/") == (
        english,
        ["probabilities/_starting_hands.html"],
    )
    assert "À 4 joueurs" in grid("/fr/probabilities/starting-hands/")[0]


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
    assert text.startswith("2 rows are off")
    assert "Flush, Straight. Both subtractions were forgotten" in text
    assert "5,148 5,108 +40" in text
    assert "2,599,040 2,598,960 +80" in text


def test_a_right_total_does_not_excuse_wrong_rows(client):
    text = text_of(check(client, "36 624 3744 5112 9180 54912 123552 1098240 1303560"))
    assert text.startswith("4 rows are off")
    assert "The total is right, but only because the errors cancel" in text
    assert "9,180 10,200 −1,020" in text


def test_percentages_are_corrected_at_their_own_precision(client):
    text = text_of(check(client, "0.0015 0.024 0.14 0.2 0.39 2.1 4.75 42.30 50"))
    assert "42.30% 42.26% +0.04" in text
    assert text.startswith("1 row is off")


def test_a_seven_card_table_is_judged_as_one(client):
    text = text_of(check(client, "\n".join(map(str, enumerated(7).values()))))
    assert text.startswith("Every row is right Checked against seven-card hands from a pack of 52.")


@pytest.mark.parametrize("case", cases("tables"), ids=lambda case: case["name"])
def test_every_row_is_right_is_said_only_when_it_is_so(client, case):
    assert ("Every row is right" in text_of(check(client, case["table"]))) == case[
        "every_row_right"
    ]


def test_the_verdict_names_the_pack_and_the_visitor_may_choose_another(client):
    table = " ".join(map(str, SHORT_PACK))
    assert "right Checked against five-card hands from a pack of 32." in text_of(
        check(client, table)
    )
    chosen = text_of(check(client, table, hands="5-of-52"))
    assert chosen.startswith("9 rows are off Checked against five-card hands from a pack of 52.")


def test_a_column_that_was_not_checked_is_named(client):
    rows = (f"{label};{count};77" for label, count in zip(ENGLISH.split(","), TEN, strict=True))
    table = "\n".join(["Hand;Count;Points", *rows])
    text = text_of(check(client, table))
    assert text.startswith("No error found, but not everything was checked")
    assert "Points. Not checked" in text
    assert text_of(check(client, table, column=["", "count"])).startswith("10 rows are off")
    assert text_of(check(client, table, column=["skip"])).startswith("Nothing was checked")


def test_an_uncertain_reading_says_so(client):
    text = text_of(check(client, " ".join(str(120 * count) for count in TEN)))
    assert text.startswith("10 rows seem to be off")
    assert "this reading is a guess" in text


@pytest.mark.parametrize(
    ("flush", "shown"),
    [
        ("1 in 508.4", "1 in 508.4 1 in 508.8 −0.4"),
        ("509 to 1", "509 : 1 508 : 1 +1"),
        ("3/1276", "3/1276 5,108/2,598,960 off"),
        ("<0.1%", "<0.1% 0.19654% off"),
    ],
)
def test_a_figure_is_corrected_as_it_was_written(client, flush, shown):
    assert shown in text_of(check(client, "\n".join(map(str, TEN)).replace("5108", flush)))


def test_a_draft_is_shown_but_not_checked(client):
    text = text_of(client.get("/probabilities/", {"table": "40 624 3744", "draft": 1}))
    assert "40 624 3744" in text
    assert "seems to have" not in text


@pytest.mark.parametrize("choice", [{"hands": "6-of-52"}, {"column": "furlongs"}])
def test_an_unknown_reading_is_refused(client, choice):
    assert "no way to read a table" in text_of(check(client, " ".join(map(str, TEN)), **choice))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (" ", "Paste or type a table first."),
        ("Flush 5108\nStraight 10200", "no row for “Straight flush”"),
        ("1 " * 3_000, "The limit is 5,000."),
        ("1 " * 501, "too many numbers"),
        ("</textarea><i>", "seems to have 0"),
    ],
)
def test_a_refused_table_stays_in_its_field(client, table, message):
    reply = client.get("/probabilities/", {"table": table})
    assert reply.status_code == 200
    assert message in text_of(reply)
    assert " ".join(table.split()) in text_of(reply)
    assert "<i>" not in reply.text
