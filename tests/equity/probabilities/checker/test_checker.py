import pytest
from hypothesis import given
from hypothesis import strategies as st

from equity.probabilities.checker.diagnosis import diagnose, wrong_rows
from equity.probabilities.checker.figures import Unit
from pokerlab.poker.errors import InputError
from pokerlab.poker.ranking import Category
from tests.equity.probabilities.checker.tables import (
    ENGLISH,
    FRENCH,
    GERMAN,
    NINE,
    SEVEN,
    SHORT,
    SHORT_PACK,
    TEN,
    is_right,
    read,
)
from tests.reference import cases


def figures(text):
    """The one column of counts."""
    [counts] = [c for c in read(text).columns if c.is_checked and c.unit is Unit.COUNT]
    return [figure.value for figure in counts.figures.values()]


def wrong(text, **choices):
    """For each column its wrong rows, or None if it is not checked."""
    columns = read(text, **choices).columns
    return [[row.slug for row in wrong_rows(c)] if c.is_checked else None for c in columns]


def lines(counts):
    return "\n".join(map(str, counts))


def labelled(row="{label}\t{count:,}", labels=ENGLISH, counts=TEN):
    return [
        row.format(label=label, count=count, index=index, share=count / sum(TEN))
        for index, (label, count) in enumerate(zip(labels.split(","), counts, strict=True), 1)
    ]


def causes(text):
    [column] = read(text).columns
    return [([c.slug for c in rows], explanation) for explanation, rows in diagnose(column)]


def changed(**differences):
    rows = list(Category)[1:]
    return lines(n + differences.get(row.slug, 0) for row, n in zip(rows, NINE, strict=True))


@pytest.mark.parametrize(
    "counts", [NINE, TEN, SEVEN, SHORT_PACK], ids=["nine", "ten", "seven", "32"]
)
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
        "{label}\t{share:.4%}\t{count:,}",
        "{label}-{count}",
        "| **{label}** | {count:,} |",
        "{label} {count:,} ({share:.3%})",
        "{label},{count},{share:.6f}",
    ],
)
def test_labels_a_heading_a_total_and_other_columns_are_tolerated(labels, row):
    table = ["Frequencies of 5-card hands", "Hand\tCount", *labelled(row, labels), "Total 2598960"]
    assert figures("\n".join(table)) == TEN
    assert is_right("\n".join(table))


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
        GERMAN + "\n" + ",".join(map(str, TEN)),
        " ".join(reversed(ENGLISH.split(","))) + "\n" + " ".join(map(str, reversed(TEN))),
        lines([*sorted(ENGLISH.split(",")), *(row.split("\t")[1] for row in sorted(labelled()))]),
        ", ".join(sorted(labelled("{count} {label}"))),
        ", ".join([*sorted(labelled("{label} {count}")), "total 2598960"]),
        lines(sorted(labelled("{label}\n{count:,}\n{share:.2%}"))),
        lines(labelled(labels=ENGLISH.replace("Straight flush", "Non-royal straight flush"))),
        lines(labelled(labels=ENGLISH.replace("Straight,", "Straight (with A-2-3-4-5),"))),
        lines(["Out of 2,598,960 hands", *labelled(), "2,598,960"]),
        lines(["Best hand 4", *labelled()[1:]]),
        lines(labelled("P({label}) = {count}")[::2] + labelled("P({label}) = {count}")[1::2]),
        lines(labelled("{label}\t2 cards of a rank, or 10♠ 9♥\t{count}")),
        lines(labelled("{label}\t13 × C(4,2)\t{count}")),
        lines(labelled("{label} {count} / {share:.4%}")),
        lines(labelled('{label},"{count:,}",{share:.4%}')),
        lines(labelled("{label}.{count}")),
        lines(labelled("{label}\t{count}\n{share:.3%}")),
        lines(["Total," + ENGLISH, ",".join(map(str, [sum(TEN), *TEN]))]),
        " / ".join(map(str, TEN)),
        lines([*TEN, sum(TEN)]),
        lines([sum(TEN), *reversed(TEN)]),
        "\n".join(labelled("{label}: C(4,2) × 13 -40 = {count:,} = {share:.2%}")),
        "\n".join(labelled("{label} = {count} = {share:.2%}")),
        "4\n36\n624\n3 744\n5,108\n10.200\n54912\n123 552\n1,098,240\n1.302.540",
    ],
)
def test_other_layouts(text):
    assert figures(text) == TEN
    assert is_right(text)


def test_nine_counts_and_their_total_are_not_taken_for_ten_counts():
    assert figures(lines([*NINE, sum(NINE)])) == NINE


@pytest.mark.parametrize("case", cases("tables"), ids=lambda case: case["name"])
def test_the_reference_cases(case):
    assert is_right(case["table"]) == case["every_row_right"]
    assert any(wrong(case["table"])) != case["every_row_right"]


def beside(mine, row="{label}\t{mine}\t{count}"):
    return lines(
        line.replace("MINE", str(n))
        for line, n in zip(labelled(row.replace("{mine}", "MINE")), mine, strict=True)
    )


MINE = [*TEN[:4], 5_148, *TEN[5:]]


@pytest.mark.parametrize("gap", ["\t", ",", ";", " ", " | "])
def test_every_column_is_checked_and_named(gap):
    text = lines(["Hand\tMine\tBook", beside(MINE)]).replace("\t", gap)
    assert wrong(text) == [["flush"], []]
    assert [column.name for column in read(text).columns] == ["Mine", "Book"]


def test_lines_across_the_page_are_checked_and_named():
    rows = [["", *ENGLISH.split(",")], ["Book", *TEN], ["Mine", *MINE]]
    text = lines("\t".join(map(str, row)) for row in rows)
    assert wrong(text) == [[], ["flush"]]
    assert [column.name for column in read(text).columns] == ["Book", "Mine"]


def test_each_column_has_its_own_hands():
    assert is_right(beside(SEVEN))
    assert [column.reference.slug for column in read(beside(SEVEN)).columns] == [
        "7-of-52",
        "5-of-52",
    ]


@pytest.mark.parametrize(
    "other",
    [
        [1, 9, 156, 156, 1_277, 10, 858, 858, 2_860, 1_277],
        [f"{sum(TEN[:n]) / sum(TEN):.4%}" for n in range(1, 11)],
        [800, 50, 25, 9, 6, 4, 3, 2, 1, 0],
        [0] * 10,
    ],
    ids=["distinct hands", "cumulative", "points", "zeros"],
)
def test_a_column_that_is_not_understood_is_unchecked_until_the_visitor_says_what_it_is(other):
    assert wrong(beside(other)) == [None, []]
    assert not is_right(beside(other))
    assert len(wrong(beside(other), units=["count"])[0]) >= 9


def test_the_visitor_may_choose_the_hands_and_skip_a_column():
    assert len(wrong(lines(SHORT_PACK), hands="5-of-52")[0]) == 9
    assert wrong(beside(MINE), units=["skip"]) == [None, []]
    assert not read(beside(MINE), units=["skip"]).is_all_checked


def test_a_table_like_none_known_is_a_guess_until_the_visitor_chooses():
    ordered = lines(120 * count for count in TEN)
    assert read(ordered).is_guess
    assert not read(ordered, hands="5-of-52", units=["count"]).is_guess


@pytest.mark.parametrize(
    "text",
    [
        lines([0] * 10),
        lines(["<100%"] * 10),
        lines([ENGLISH, ",".join(map(str, reversed(TEN)))]),
        beside([*TEN[:4], "", *TEN[5:]]),
        lines(labelled()).replace("5,108", "5,148\t5,108"),
        lines(labelled()).replace("5,108", "5,108\n5,148"),
        lines([*labelled(), "Total\t2,598,961"]),
        lines([*TEN, sum(TEN) + 1]),
        beside(MINE, "{label} {count} (mine: {mine})"),
        beside(MINE, "{label}\t{mine}\t1 × {count} = {count}"),
        lines(["Mine " + " ".join(map(str, MINE[2:])), "Book " + " ".join(map(str, TEN))]),
        lines(["Escalera real 5", *(f"Mano {count}" for count in NINE)]),
    ],
)
def test_no_figure_is_dropped_to_make_a_table_right(text):
    assert not is_right(text)


def test_an_empty_cell_does_not_shift_its_row():
    text = beside([*MINE[:2], "", *MINE[3:]])
    assert wrong(text) == [["flush"], []]
    assert Category.FOUR_OF_A_KIND not in read(text).columns[0].figures


def test_titles_and_remarks_with_digits_are_owned_up_to():
    assert read(lines(labelled())).notes == []
    text = lines(["Exercise 4", *labelled()]).replace("5,108", "5,108 (after taking 40)")
    assert read(text).notes == ["Exercise 4", "(after taking 40)"]


@pytest.mark.parametrize(
    ("right", "off"),
    [
        ("1 in 508.8", "1 in 508.9"),
        ("1 sur 509", "1 sur 508"),
        ("1 chance sur 508,8", "1 chance sur 509,0"),
        ("(1 sur 509)", "(1 sur 511)"),
        ("1 in 500", "1 in 600"),
        ("1/509", "1/508"),
        ("507.8 : 1", "508.8 : 1"),
        ("508 to 1", "509 to 1"),
        ("508 contre 1", "507 contre 1"),
        ("5,108 / 2,598,960", "5,108 / 2,598,961"),
        ("1277/649740", "1276/649740"),
        ("648463:1277", "649740:1277"),
        ("1.97 × 10^-3", "1.96 × 10^-3"),
        ("1,97×10⁻³", "1,97×10⁻⁴"),
        ("1.97 x 10-3", "1.970 x 10-3"),
        ("5.11E+03", "5.10E+03"),
        ("<0.2%", "<0.1%"),
        ("0.001965401545233478", "0.001965401545234478"),
    ],
)
def test_a_figure_is_judged_at_its_own_precision_however_it_is_written(right, off):
    is_probability = ("10" in right and "/" not in right) or right.startswith("0.")
    row = "{label}\t{share:.2e}" if is_probability else "{label}\t{count}"
    others = [line for line in labelled(row) if not line.startswith("Flush")]
    assert wrong(lines([*others, f"Flush\t{right}"])) == [[]]
    assert wrong(lines([*others, f"Flush\t{off}"])) == [["flush"]]


def test_a_stray_digit_is_not_read_away():
    assert figures(lines(NINE).replace("624", "624 000"))[1] == 624_000
    assert figures(lines(NINE).replace("5108", "51080"))[3] == 51_080
    assert figures(lines(NINE).replace("5108", "5108.5"))[3] == 5_108.5


@pytest.mark.parametrize("form", ["{:.0%}", "{:.2%}", "{:.3%}", "{:.6%}", "{:.5f}", "{:.2E}"])
@pytest.mark.parametrize("mark", [".", ","])
def test_percentages_and_probabilities_are_right_at_their_own_precision(form, mark):
    assert is_right(lines(form.format(count / sum(TEN)).replace(".", mark) for count in TEN))


@pytest.mark.parametrize(
    ("pair", "off"),
    [("42", []), ("42.3", []), ("42.257", []), ("42.30", ["one_pair"]), ("42.2", ["one_pair"])],
)
def test_the_digits_given_set_the_precision(pair, off):
    assert wrong(f"0.0015 0.024 0.14 0.2 0.39 2.1 4.75 {pair} 50.1") == [off]


@pytest.mark.parametrize(
    ("differences", "cause"),
    [
        ({"flush": 40}, "One subtraction"),
        ({"straight": 40}, "One subtraction"),
        ({"flush": 40, "straight": 40}, "Both subtractions"),
        ({"flush": 4, "straight": 4}, "not the royal ones"),
        ({"straight": -1_020}, "The wheel"),
        ({"straight": 9_176 - 10_200}, "The wheel"),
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


@pytest.mark.parametrize(
    ("flush", "straight", "cause"),
    [(224, 4_096, "Both subtractions"), (204, 5_100, "A-7-8-9-10")],
)
def test_mistakes_with_32_cards(flush, straight, cause):
    [(rows, explanation)] = causes(lines([*SHORT_PACK[:4], flush, straight, *SHORT_PACK[6:]]))
    assert rows == ["flush", "straight"]
    assert cause in explanation


def test_a_right_table_has_no_cause_and_a_right_total_is_not_enough():
    assert causes(changed()) == []
    first, second = causes(changed(flush=40, high_card=-40))
    assert (first[0], second[0]) == (["flush"], ["high_card"])
    assert "left of the total" in second[1]


def test_rows_in_order_of_rarity_are_told_to_take_labels():
    [(_, explanation)] = causes(lines(sorted(SHORT_PACK)))
    assert "order of rarity" in explanation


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
        (lines([",".join(sorted(ENGLISH.split(","))[1:]), *NINE]), "no row for"),
        (lines([-40, *NINE[1:]]), "“-40” cannot be"),
        (lines(["9" * 400, *NINE[1:]]), "cannot be"),
    ],
)
def test_what_is_no_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@given(st.lists(st.text("0123456789.,% e-'٣/:<", min_size=1, max_size=9), min_size=8, max_size=12))
def test_any_text_is_judged_or_refused(rows):
    try:
        table = read("\n".join(rows))
    except InputError:
        return
    for column in table.columns:
        assert sorted(c for cause in diagnose(column) for c in cause.categories) == wrong_rows(
            column
        )
