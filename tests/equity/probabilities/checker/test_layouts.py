from random import Random

from equity.probabilities.checker.diagnosis import wrong_rows
from tests.equity.probabilities.checker.tables import is_right, read, right_and_changed


def test_any_layout_of_a_right_table_passes_and_one_changed_figure_is_found():
    for seed in range(200):
        right, changed, row = right_and_changed(Random(seed))
        assert is_right(right), right
        found = [category for column in read(changed).columns for category in wrong_rows(column)]
        assert found == [row + 1], changed
