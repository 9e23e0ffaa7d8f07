import pytest

from tests.reference import cases


def ask(client, hands, board=""):
    return client.get("/api/showdown", {"hand": hands, "board": board})


@pytest.mark.parametrize("case", cases("showdowns"), ids=lambda case: case["name"])
def test_the_reference_showdowns(client, case):
    answer = ask(client, case["hands"], case["board"]).json()
    assert answer["winners"] == case["winners"]
    assert [hand["category"] for hand in answer["hands"]] == case["categories"]


def test_the_answer_keeps_the_order_typed_and_sorts_the_best_five(client):
    assert ask(client, ["4♠ k♥"], "Kd, 2c, 4h, 10d, KS").json() == {
        "winners": [0],
        "hands": [
            {
                "cards": ["4s", "Kh"],
                "best": ["Kd", "Ks", "Kh", "4h", "4s"],
                "category": "full_house",
                "index": 4,
                "description": "Full house, kings over fours",
            }
        ],
    }


def test_ten_hands_are_compared(client):
    hands = [f"{rank}s{rank}h" for rank in "23456789TJ"]
    assert ask(client, hands, "AcKdQd").json()["winners"] == [9]


@pytest.mark.parametrize(
    ("hands", "board", "field", "message"),
    [
        ([], "", "hand", "at least one player"),
        (["AsKs"], "", "hand", "Player 1: This hand has 2 cards."),
        (["AsKs", "Qh"], "2c3c4c", "hand", "Player 2: With the board this hand has 4 cards."),
        (["AsKsQs"], "2c3c4c5c6c", "hand", "has 8 cards"),
        (["", "AsKs"], "2c3c4c5c6c", "hand", "Player 1: This hand is empty."),
        (["As"], "2c3c4c5c6c7c", "board", "at most 5 cards, not 6"),
        (["AsAs"], "2c3c4c", "hand", "A♠ is used twice"),
        (["AsKs", "KsQs"], "2c3c4c", "hand", "Player 2: K♠ is used twice: player 1"),
        (["AsKs"], "As3c4c", "board", "A♠ is used twice: player 1"),
        (["AsXx"], "2c3c4c", "hand", "“Xx” is not a card"),
        (["AsKs"], "2c3c4", "board", "“4” has no suit"),
        (["As\x00"], "2c3c4c", "hand", "is not a card"),
        (["As" * 600], "", "hand", "The limit is 1,000"),
        ([f"{rank}s{rank}h" for rank in "23456789TJQ"], "AcKdQd", "hand", "not 11"),
    ],
)
def test_bad_input_is_named(client, hands, board, field, message):
    reply = ask(client, hands, board)
    assert reply.status_code == 400
    assert reply.json()["error"]["field"] == field
    assert message in reply.json()["error"]["message"]
