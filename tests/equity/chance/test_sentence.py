import pytest
from django.utils import translation

from equity.chance.display.sentence import sentence
from equity.engine import ask_the_deck


@pytest.mark.parametrize(
    ("events", "options", "english", "french"),
    [
        (
            ["exactly 2 K", "exactly 3 s"],
            {"pack": 32},
            "If you draw 5 cards at once from a pack of 32, what is the chance of getting exactly "
            "2 kings and exactly 3 spades?",
            "Si l’on tire simultanément 5 cartes dans un jeu de 32 cartes, quelle est la "
            "probabilité d’obtenir exactement 2 rois et exactement 3 piques ?",
        ),
        (
            ["exactly 1 JQKhd"],
            {"count": 1},
            "one card from a pack of 52, what is the chance of getting a red face card?",
            "tire une carte dans un jeu de 52 cartes, quelle est la probabilité d’obtenir une "
            "figure rouge",
        ),
        (
            ["exactly 0 h in 1-2", "exactly 1 h in 3"],
            {},
            "of getting no heart among the first 2 cards and a heart as the third card?",
            "de n’obtenir aucun cœur lors des 2 premiers tirages et d’obtenir un cœur au troisième",
        ),
        (
            ["at-least 1 Q", "at-most 0 Q in 2-4"],
            {"join": "any", "replacement": True},
            "at least one queen or no queen among cards 2 to 4?",
            "d’obtenir au moins une dame ou de n’obtenir aucune dame lors des tirages 2 à 4",
        ),
        (
            ["exactly 2 A"],
            {"given": ["exactly 1 As", "exactly 0 Qh"]},
            "given that you get the ace of spades and that you do not get the queen of hearts?",
            "sachant que l’on a obtenu l’as de pique et que l’on n’a pas obtenu la dame de cœur",
        ),
        (
            ["exactly 2 As"],
            {"replacement": True},
            "of getting the ace of spades exactly 2 times?",
            "d’obtenir exactement 2 fois l’as de pique",
        ),
        (
            ["at-most 2 K,h,Qs"],
            {},
            "at most 2 cards from among the hearts, the kings and the queen of spades?",
            "au plus 2 cartes parmi les cœurs, les rois et la dame de pique",
        ),
        (
            ["at-least flush"],
            {"count": 3, "held": "8h7h", "dead": "KcKdKs"},
            "with K♣, K♦ and K♠ taken out, counting the eight of hearts and the seven of hearts "
            "that you already hold, what is the chance of getting a flush (or better)?",
            "dont on a retiré R♣, R♦ et R♠, en comptant le huit de cœur et le sept de cœur que "
            "l’on a déjà en main, quelle est la probabilité d’obtenir une couleur (ou mieux)",
        ),
    ],
)
def test_the_question_is_said_back_in_both_languages(events, options, english, french):
    question = ask_the_deck(*events, **options).question
    assert english in sentence(question)
    with translation.override("fr"):
        assert french in sentence(question).replace("\u00a0", " ")
