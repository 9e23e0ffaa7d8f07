from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from equity.probabilities.checker.diagnosis import check_table
from equity.probabilities.checker.reading import read_table
from pokerlab.poker.counting import five_card_counts
from pokerlab.poker.errors import InputError
from pokerlab.poker.ranking import Category

NINE = [40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]
TEN = [4, 36, *NINE[1:]]
SEVEN = [4_324, 37_260, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620]
SEVEN += [31_433_400, 58_627_800, 23_294_460]
REFERENCES = [five_card_counts(), dict(zip(Category, SEVEN, strict=True))]

ENGLISH = "Royal flush,Straight flush,Four of a kind,Full house,Flush,Straight,Three of a kind,"
ENGLISH += "Two pair,One pair,High card"
SHORT = "royal,straight-flush (excluding royal flush),4 of a kind,boat,flushes,straights,"
SHORT += "3-of-a-kind,2 pairs,1 pair,no pair"
FRENCH = "Quinte flush royale,Quinte flush,Carré,Full,Couleur,Suite,Brelan,Double paire,Paire,"
FRENCH += "Carte haute"
GERMAN = "Royal Flush,Straight Flush,Vierling,Full House,Flush,Straße,Drilling,Zwei Paare,Ein Paar,"
GERMAN += "Höchste Karte"


def read(text):
    return read_table(text, REFERENCES)


def figures(text):
    return list(read(text).figures.values())


def lines(counts):
    return "\n".join(map(str, counts))


def labelled(row="{label}\t{count:,}", labels=ENGLISH, counts=TEN):
    return [
        row.format(label=label, count=count, index=index, share=count / sum(TEN))
        for index, (label, count) in enumerate(zip(labels.split(","), counts, strict=True), 1)
    ]


def causes(text):
    report = check_table(read(text))
    return [([c.slug for c in cause.categories], cause.explanation) for cause in report.causes]


def changed(**differences):
    rows = list(Category)[1:]
    return lines(n + differences.get(row.slug, 0) for row, n in zip(rows, NINE, strict=True))


@pytest.mark.parametrize("counts", [NINE, TEN, SEVEN], ids=["nine", "ten", "seven cards"])
@pytest.mark.parametrize("thousands", ["", ",", ".", " ", "\u202f", "\xa0", "’"])
@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\t", " ", ", ", ",", ";", " + "])
def test_counts_are_read_with_any_separators_in_either_order(counts, thousands, between):
    written = [f"{count:,}".replace(",", thousands) for count in counts]
    assert figures(between.join(written)) == counts
    assert figures(between.join(reversed(written))) == counts


@pytest.mark.parametrize("labels", [ENGLISH, SHORT, FRENCH, GERMAN])
@pytest.mark.parametrize(
    "row",
    [
        "{label} {count}",
        "{label}: {count:,}",
        "{label},{count}",
        '"{label}","{count:,}"',
        "| {label} | {count:,} |",
        "{index}. {label} - {count:,}",
        "{index}\t{label}\t{count}",
        "{count:,} {label}",
        "{label};{count}.0",
        "{label}\t{share:.4%}\t{count:,}\t1 in 12",
        "{label},{count},{share:.6f}",
        "{label} {count:,} / 2,598,960",
    ],
)
def test_labels_a_heading_a_total_and_other_columns_are_tolerated(labels, row):
    table = ["Frequencies of 5-card hands", "Hand\tCount", *labelled(row, labels), "Total 2598960"]
    assert figures("\n".join(table)) == TEN


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(labelled("{label} {count:,}")),
        "\n".join(labelled("{label}\n{count:,}")),
        "\n".join(sorted(labelled())),
        "\n".join(["Class 4B, 12 March 2024", *labelled()]),
        "\n".join(["Class 4B, 12 March 2024", lines(TEN)]),
        "\n".join(labelled("{label};{index};{count}")),
        ENGLISH + "\n" + ",".join(map(str, TEN)),
        lines([*TEN, sum(TEN)]),
        lines([sum(TEN), *reversed(TEN)]),
        "\n".join(labelled("{label}: C(4,2) × 13 -40 = {count:,} = {share:.2%}")),
        "\n".join(labelled("{label} = {count} = {share:.2%}")),
        "4\n36\n624\n3 744\n5,108\n10.200\n54912\n123 552\n1,098,240\n1.302.540",
    ],
)
def test_other_layouts(text):
    assert figures(text) == TEN


def test_nine_counts_and_their_total_are_not_taken_for_ten_counts():
    assert figures(lines([*NINE, sum(NINE)])) == NINE


def test_figures_that_are_passed_over_are_owned_up_to():
    assert not read("\n".join(labelled())).has_other_figures
    assert read("\n".join(["Best hand 4", *labelled()[1:]])).has_other_figures
    assert read("\n".join(labelled("{label} {count} {share:.2%}"))).has_other_figures


def test_a_stray_digit_is_not_read_away():
    assert figures(lines(NINE).replace("624", "624 000"))[1] == 624_000
    assert figures(lines(NINE).replace("5108", "51080"))[3] == 51_080


@pytest.mark.parametrize("form", ["{:.0%}", "{:.2%}", "{:.3%}", "{:.6%}", "{:.5f}", "{:.2E}"])
@pytest.mark.parametrize("mark", [".", ","])
def test_percentages_and_probabilities_are_right_at_their_own_precision(form, mark):
    table = read(lines(form.format(count / sum(TEN)).replace(".", mark) for count in TEN))
    assert table.is_percent
    assert [row.is_right for row in check_table(table).rows] == [True] * 10


@pytest.mark.parametrize(
    ("pair", "is_right"),
    [("42", True), ("42.3", True), ("42.257", True), ("42.30", False), ("42.2", False)],
)
def test_the_digits_given_set_the_precision(pair, is_right):
    report = check_table(read(f"0.0015 0.024 0.14 0.2 0.39 2.1 4.75 {pair} 50.1"))
    assert report.rows[7] == (Category.ONE_PAIR, Decimal(pair), 1_098_240, is_right)
    assert sum(not row.is_right for row in report.rows) == (not is_right)


@pytest.mark.parametrize(
    ("differences", "cause"),
    [
        ({"flush": 40}, "One subtraction"),
        ({"straight": 40}, "One subtraction"),
        ({"flush": 40, "straight": 40}, "Both subtractions"),
        ({"flush": 4, "straight": 4}, "not the royal ones"),
        ({"straight": -1_020}, "The wheel"),
        ({"straight_flush": -4, "flush": 4, "straight": -1_020, "high_card": 1_020}, "The wheel"),
        ({"straight": 3_060}, "wrap round"),
        (
            {"straight_flush": 12, "flush": -12, "straight": 3_060, "high_card": -3_060},
            "wrap round",
        ),
        ({"straight_flush": -4}, "royal flushes are missing"),
        ({"two_pair": 123_552}, "more than once"),
        ({"three_of_a_kind": 54_912, "one_pair": 5 * 1_098_240}, "more than once"),
        ({"full_house": -1_872}, "in no order"),
        ({"three_of_a_kind": 3_744}, "lets the full houses in"),
        ({"flush": 5_092, "straight": -5_092}, "changed places"),
        ({"four_of_a_kind": 1}, "No usual mistake"),
    ],
)
def test_a_mistake_is_named_with_its_rows(differences, cause):
    [(rows, explanation)] = causes(changed(**differences))
    assert rows == list(differences)
    assert cause in explanation


def test_a_right_table_has_no_cause_and_a_right_total_is_not_enough():
    assert causes(changed()) == []
    first, second = causes(changed(flush=40, high_card=-40))
    assert (first[0], second[0]) == (["flush"], ["high_card"])
    assert "left of the total" in second[1]


def test_royal_flushes_counted_twice():
    assert "counted again" in causes(lines([4, *NINE]))[0][1]


def test_a_row_left_out_shifts_those_above_it():
    [(rows, explanation)] = causes(lines(count for count in TEN if count != 3_744))
    assert rows == ["straight_flush", "four_of_a_kind", "full_house"]
    assert "slipped" in explanation


def test_percentages_have_causes_too():
    [(rows, wheel), (cut, cut_off)] = causes("0.0015 0.024 0.14 0.2 0.353 2.1 4.75 42.25 50.1")
    assert (rows, cut) == (["straight"], ["one_pair"])
    assert "The wheel" in wheel
    assert "cut off" in cut_off


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("no figures", "seems to have 0"),
        (lines(NINE[1:]), "seems to have 8"),
        (lines(range(100, 112)), "seems to have 12"),
        ("\n".join(labelled()[:-1]), "no row for"),
        ("\n".join([*labelled(), "Flush 5148"]), "two rows for"),
        (lines(["#DIV/0!", *NINE[1:]]), "seems to have 8"),
        (lines(["<0.01%", *["1%"] * 8]), "“<0.01%” is only a bound"),
        (lines([-40, *NINE[1:]]), "“-40” cannot be"),
        (lines(["9" * 400, *NINE[1:]]), "cannot be"),
        (lines(NINE).replace("5108", "5108.5"), "“5108.5” cannot be"),
    ],
)
def test_what_is_no_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@given(st.lists(st.text("0123456789.,% e-'٣", min_size=1, max_size=9), min_size=8, max_size=12))
def test_any_text_is_judged_or_refused(rows):
    try:
        table = read("\n".join(rows))
    except InputError:
        return
    report = check_table(table)
    wrong = [row.category for row in report.rows if not row.is_right]
    assert sorted(c for cause in report.causes for c in cause.categories) == wrong
