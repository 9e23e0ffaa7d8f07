"""The table of starting hands, and the command that generates it."""

from fractions import Fraction

import pytest
from django.core.management import CommandError, call_command

from equity.engine.exact.crowd import starting_hand_equities
from equity.engine.exact.crowd.counting import count_hero
from equity.engine.exact.crowd.preflop import (
    PREFLOP_PATH,
    read_counts,
    shipped_counts,
    write_counts,
)
from equity.management.commands import build_crowd_table
from pokerlab.poker.starting_hands import COMBOS, STARTING_HANDS

HANDS = {str(hand): hand for hand in STARTING_HANDS}


@pytest.mark.parametrize("opponents", range(1, 9))
def test_all_hands_together_get_exactly_a_fair_share(opponents):
    table = shipped_counts()
    total = sum(len(hand.combos) * table[hand][opponents].equity for hand in STARTING_HANDS)
    assert total / len(COMBOS) == Fraction(1, opponents + 1)


@pytest.mark.parametrize(
    ("name", "opponents"), [("T9s", 8), ("72o", 8), ("55", 8), ("AKo", 2), ("J3s", 2), ("22", 2)]
)
def test_sample_lines_are_counted_again_in_other_suits(name, opponents):
    by_opponents = count_hero(HANDS[name].combos[-1], (), (), opponents, lambda: None)
    assert by_opponents == {n: shipped_counts()[HANDS[name]][n] for n in range(1, opponents + 1)}


def test_equities_are_given_for_every_hand():
    alone, crowded = starting_hand_equities(1), starting_hand_equities(8)
    assert set(alone) == set(crowded) == set(STARTING_HANDS)
    assert alone[HANDS["AKs"]] == 0.6704463230923519
    assert (max(alone, key=alone.get), min(alone, key=alone.get)) == (HANDS["AA"], HANDS["32o"])
    assert min(crowded, key=crowded.get) == HANDS["72o"]


@pytest.mark.parametrize("opponents", [0, 9])
def test_other_table_sizes_are_refused(opponents):
    with pytest.raises(ValueError, match=f"1 to 8 opponents, not {opponents}"):
        starting_hand_equities(opponents)


def build(output, *options):
    call_command("build_crowd_table", "--output", str(output), *options)


def test_the_command_counts_the_missing_hands_and_writes_the_shipped_table(tmp_path, capsys):
    missing = (HANDS["AA"], HANDS["KK"])
    begun = {hand: lines for hand, lines in shipped_counts().items() if hand not in missing}
    write_counts(begun, tmp_path / "table.csv.partial")
    build(tmp_path / "table.csv", "--jobs", "2")
    assert [path.name for path in tmp_path.iterdir()] == ["table.csv"]
    assert (tmp_path / "table.csv").read_text() == PREFLOP_PATH.read_text()
    printed = capsys.readouterr()
    assert "2 counted" in printed.out
    assert "169/169" in printed.err


def test_an_interruption_keeps_the_finished_hands_and_the_old_table(tmp_path, monkeypatch):
    def write_until_interrupted(table, path):
        write_counts(table, path)
        if table:
            raise KeyboardInterrupt

    monkeypatch.setattr(build_crowd_table, "write_counts", write_until_interrupted)
    (tmp_path / "table.csv").write_text("the old table")
    with pytest.raises(CommandError, match="Run the same command"):
        build(tmp_path / "table.csv", "--jobs", "1")
    assert (tmp_path / "table.csv").read_text() == "the old table"
    assert read_counts(tmp_path / "table.csv.partial") == {
        HANDS["AA"]: shipped_counts()[HANDS["AA"]]
    }


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text.replace("AKs", "AKx"),
        lambda text: text.replace("AA,1,", "AA,1,x"),
        lambda text: text[:-8],
        lambda text: "".join(text.splitlines(keepends=True)[:-1]),
    ],
    ids=["empty", "unknown hand", "not a number", "half a line", "half a hand"],
)
def test_damaged_progress_is_not_trusted(tmp_path, damage):
    (tmp_path / "table.csv.partial").write_text(damage(PREFLOP_PATH.read_text()))
    with pytest.raises(CommandError, match="is damaged"):
        build(tmp_path / "table.csv")


@pytest.mark.parametrize(
    ("output", "jobs", "message"),
    [("table.csv", "0", "1 or more"), (".", "1", "is a folder"), ("no/t.csv", "1", "Cannot write")],
)
def test_bad_options_are_refused_before_any_counting(tmp_path, output, jobs, message):
    with pytest.raises(CommandError, match=message):
        build(tmp_path / output, "--jobs", jobs)
