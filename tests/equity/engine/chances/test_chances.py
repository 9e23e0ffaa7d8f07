from contextlib import suppress
from fractions import Fraction
from math import comb

import pytest

from equity.engine import ChanceCalculation, ask_the_deck, list_trials, run_trials
from pokerlab.poker.errors import FieldError
from pokerlab.poker.ranking import Category
from tests.equity.engine.chances.plain import category_question, judged, listed, set_question

SEVEN_CARDS = [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800]
SIX_CARDS = [188, 1656, 14664, 165984, 205792, 361620, 732160, 2532816, 9730740, 6612900]


def counted(question):
    with suppress(FieldError):  # what is given cannot happen
        chance = ChanceCalculation(question, "exact").run()
        return chance.favourable, chance.distribution
    return 0, {}


def test_counts_of_sets_equal_a_listing_of_small_packs():
    for seed in range(250):
        question = set_question(seed, left=6)
        assert counted(question) == listed(question), seed


def test_counts_of_categories_equal_a_listing_of_small_packs():
    seen = set()
    for seed in range(70):
        question = category_question(seed)
        favourable, distribution = counted(question)
        assert (favourable, distribution) == listed(question), seed
        seen.update(value for value in distribution if isinstance(value, Category))
    assert len(seen) >= 9


def test_six_and_seven_cards_have_their_published_counts():
    seven = ask_the_deck("exactly flush", count=7, method="exact")
    assert list(seven.distribution.values())[:-1] == SEVEN_CARDS
    assert seven.total == comb(52, 7)
    assert list(ask_the_deck("exactly flush", count=6).distribution.values()) == SIX_CARDS


def test_a_category_with_positions_is_counted():
    chance = ask_the_deck("at-least flush", given="exactly 4 h in 1-4", pack=32, method="exact")
    assert chance.probability == Fraction(4, 28)


def test_two_conditions_are_counted_over_the_whole_pack():
    chance = ask_the_deck("exactly 13 hd in 1-26", "at-least 13 hd in 27-52", count=52)
    assert chance.basis.exact
    assert chance.probability == Fraction(comb(26, 13) ** 2, comb(52, 26))
    assert ask_the_deck("exactly 17 hd in 1-34", "at-least 17 sh in 18-52", count=52).basis.exact


def test_seven_conditions_are_counted_for_thirteen_cards():
    chance = ask_the_deck(
        *("exactly 4 s", "exactly 3 h", "at-least 2 A in 1-6", "at-most 3 JQK in 5-13"),
        given=["at-least 1 K", "at-least 5 hd", "exactly 1 c in 13"],
        count=13,
    )
    assert chance.basis.exact
    estimate = ChanceCalculation(chance.question, "estimate", 200_000).run(1)
    assert abs(estimate.probability - chance.probability) < estimate.basis.bound


@pytest.mark.parametrize("events", [["exactly 3 s", "exactly 2 K in 2-5"], ["exactly flush"]])
def test_what_passes_the_work_limit_is_estimated_or_refused(events):
    question = ask_the_deck(*events).question
    assert not ChanceCalculation(question, work_limit=1e-4).run(1).basis.exact
    with pytest.raises(FieldError, match="too many cases"):
        ChanceCalculation(question, "exact", work_limit=1e-4).run()


def test_estimates_agree_with_the_count_within_their_bound():
    questions = [*map(set_question, range(60)), *map(category_question, range(20))]
    checked = 0
    for seed, question in enumerate(questions):
        favourable, distribution = counted(question)
        if (total := sum(distribution.values())) * 20 > question.outcomes:
            estimate = ChanceCalculation(question, "estimate", 20_000).run(seed)
            assert abs(estimate.probability - favourable / total) < estimate.basis.bound, seed
            checked += 1
    assert checked > 50


def test_each_trial_is_judged_as_the_rules_say():
    for question in [*map(set_question, range(30)), *map(category_question, range(15))]:
        for trial in list_trials(question, 20, seed=5):
            assert trial[1:] == judged(question, trial.cards)
            assert set(trial.cards) <= set(question.available)
            assert question.replacement or len(set(trial.cards)) == question.count


def test_more_trials_continue_the_same_run():
    question = ask_the_deck("at-least 1 A", given="at-least 1 h").question
    trials = list(list_trials(question, 20_000, seed=9))
    for draws in (1, 11, 20_000):
        run = run_trials(question, draws, seed=9)
        assert run.last == trials[draws - 1]
        kept = sum(trial.is_possible for trial in trials[:draws])
        assert sum(run.spread.values()) == kept
        assert run.successes_in(kept) == sum(trial.is_favourable for trial in trials[:draws])


def test_a_long_count_can_be_stopped():
    def stop():
        raise TimeoutError

    question = ask_the_deck("exactly flush", "exactly 1 A", method="estimate", samples=1).question
    with pytest.raises(TimeoutError):
        ChanceCalculation(question).run(checkpoint=stop)


@pytest.mark.parametrize("wrong", [{"join": "or"}, {"replacement": "without"}, {"pack": 36}])
def test_the_function_refuses_what_it_could_misread(wrong):
    with pytest.raises(ValueError, match="not"):
        ask_the_deck("exactly 2 K", **wrong)
