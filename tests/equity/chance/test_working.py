"""The working is read back from the page's MathML, and evaluated."""

import re
from fractions import Fraction
from itertools import chain
from math import comb
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from equity.chance.display.tree import tree_of
from equity.chance.display.working import working
from equity.engine import ChanceCalculation, ask_the_deck
from pokerlab.poker.errors import FieldError
from tests.equity.engine.chances.plain import category_question, set_question

OPERATORS = {"×": "*", "÷": "/", "−": "-", "∩": "_and_", "|": "_given_"}


def python_of(node):
    parts = [python_of(child) for child in node]
    if node.tag == "mn":
        return f"Fraction({re.sub(r'[^0-9]', '', node.text)})"
    if node.tag == "mfrac":
        return ("C({},{})" if node.get("linethickness") == "0" else "(({})/({}))").format(*parts)
    if node.tag == "msup":
        return "({})**{}".format(*parts)
    return OPERATORS.get(node.text, node.text) or "".join(parts)


def sides_of(pieces):
    text = "".join(python_of(ElementTree.fromstring(piece)) for piece in pieces)
    return re.sub(r"P\((\w+)\)", r"P_\1", text).split("=")


def value_of(side, known=()):
    return eval(
        side, {"Fraction": Fraction, "C": lambda n, k: Fraction(comb(int(n), int(k)))}, dict(known)
    )


def evaluated(steps):
    """The last line's value, having checked every equals sign on the way."""
    known = {}
    for step in steps:
        name, *sides = sides_of(chain(*step.sides))
        (known[name],) = {value_of(side, known) for side in sides}
        for detail in step.details:
            formulas = [[factor.formula] for factor in detail.factors] + [detail.formula]
            for formula in filter(None, formulas):
                assert len(set(map(value_of, sides_of(formula)))) == 1
    return known[name]


def chances(questions):
    for question in questions:
        try:
            yield ChanceCalculation(question).run()
        except FieldError:
            continue


@pytest.mark.parametrize(("language", "seeds"), [("en", range(200)), ("fr", range(200, 300))])
def test_the_working_shown_comes_to_the_answer(language, seeds):
    approaches = []
    with translation.override(language):
        for chance in chances(set_question(seed, most_drawn=5) for seed in seeds):
            steps = working(chance)
            assert evaluated(steps) == chance.probability, chance.question
            approaches += [step.approach for step in steps]
    assert {"product", "cases", "complement", "union", "quotient", "classes"} <= set(approaches)
    assert approaches.count("classes") < len(seeds) / 3


def test_the_working_of_a_category_comes_to_the_answer():
    plain = [
        ask_the_deck(event, pack=pack)
        for event in ("exactly flush", "at-least straight", "at-most one_pair", "at-least one_pair")
        for pack in (32, 52)
    ]
    for chance in [*plain, *chances(map(category_question, range(15)))]:
        assert evaluated(working(chance)) == chance.probability
    assert working(plain[0])[0].approach == "formulas"


@pytest.mark.parametrize(
    ("events", "options", "numbers", "words"),
    [
        (["exactly 2 A"], {}, "4 2 28 3 32 5", "ways to choose 3 of the 28 other cards"),
        (
            ["at-least 1 A", "at-least 1 K"],
            {},
            "1 28 5 32 5 28 5 32 5 24 5 32 5",
            "no ace and no king",
        ),
        (["at-least 1 h"], {}, "1 24 5 32 5", "The opposite event"),
        (
            ["exactly 2 K", "exactly 3 s"],
            {},
            "3 2 7 3 32 5 1 1 3 1 7 2 21 1 32 5",
            "without the king of spades",
        ),
        (["exactly 2 h"], {"count": 3, "replacement": True}, "3 2 8 32 2 24 32", "independent"),
        (
            ["exactly 1 K", "exactly 1 h"],
            {"count": 1, "join": "any"},
            "4 32 8 32 1 32",
            "taken away",
        ),
        (
            ["exactly 0 h in 1-2", "exactly 1 h in 3"],
            {"count": 3},
            "24 32 23 31 8 30",
            "Card 3: one of the 8 hearts, out of 30 cards",
        ),
    ],
)
def test_the_working_is_the_one_a_pupil_writes(events, options, numbers, words):
    chance = ask_the_deck(*events, pack=32, **options)
    steps = working(chance)
    assert re.findall(r"\d+", sides_of(steps[0].sides[1])[1]) == numbers.split()
    context = {"chance": chance, "question": chance.question, "working": steps}
    assert words in render_to_string("chance/_working.html", context)


def test_a_line_says_nothing_twice():
    step = working(ask_the_deck("exactly 1 K", given="exactly 1 JQK", pack=32, count=1))[0]
    assert re.findall(r"\d+", "".join(sides_of(chain(*step.sides)))) == ["4", "32", "1", "8"]


@pytest.mark.parametrize(
    ("events", "options", "phrases"),
    [
        (["at-most 1 Q", "exactly 0 hd"], {"count": 4}, ["2 black queens", "14 other black cards"]),
        (["exactly 1 K"], {"count": 1, "given": "exactly 1 hd"}, ["2 red kings"]),
        (
            ["exactly 2 K", "exactly 3 s"],
            {"given": "exactly 0 A"},
            ["with the king of spades", "without the king of spades"],
        ),
    ],
)
def test_groups_and_cases_are_named_by_what_they_are(events, options, phrases):
    chance = ask_the_deck(*events, pack=32, **options)
    context = {"chance": chance, "question": chance.question, "working": working(chance)}
    page = render_to_string("chance/_working.html", context)
    assert [phrase for phrase in phrases if phrase not in page] == []


def test_a_long_working_gives_way_to_the_method():
    chance = ask_the_deck(*(f"exactly 0 {suit}" for suit in "shdc"), join="any", count=13)
    assert [step.approach for step in working(chance)] == ["classes"]


def test_the_paths_of_the_tree_come_to_the_answer():
    found = [ask_the_deck("exactly 1 h in 1", given="exactly 1 h in 2", count=2)]
    found += chances(set_question(seed, most_drawn=3) for seed in range(150))
    trees = [(chance, tree) for chance in found if (tree := tree_of(chance.question))]
    assert len(trees) > 10
    for chance, tree in trees:
        favourable = sum(leaf.ways for leaf in tree.leaves if leaf.is_favourable)
        possible = sum(leaf.ways for leaf in tree.leaves if leaf.is_possible)
        assert Fraction(favourable, possible) == chance.probability
