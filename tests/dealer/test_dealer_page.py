from urllib.parse import parse_qs, urlsplit

import pytest

from pokerlab.poker.notation import parse_cards
from tests.page_text import text_of

HTMX = {"HX-Request": "true"}
TABLE = {"hand": ["Qs9h9d3c2c", "4sKsKh4hKd"]}


@pytest.mark.parametrize("players", range(1, 6))
def test_a_deal_leads_to_the_address_of_five_different_cards_each(client, players):
    reply = client.post("/dealer/", {"players": players, "view": "projector"})
    query = parse_qs(urlsplit(reply.url).query)
    assert [len(parse_cards(hand)) for hand in query["hand"]] == [5] * players
    assert len(parse_cards(" ".join(query["hand"]))) == 5 * players
    assert query["view"] == ["projector"]
    assert f"52-card deck, {52 - 5 * players} cards left" in text_of(client.get(reply.url))


def test_htmx_gets_the_table_alone_and_new_cards_each_time(client):
    first, second = (client.post("/dealer/", {"players": 5}, headers=HTMX) for _ in range(2))
    assert "<html" not in first.text
    assert "HX-Request" in first["Vary"]
    assert first.context["hands"] != second.context["hands"]


def test_each_hand_has_its_name_index_and_frequency(client):
    text = text_of(client.get("/dealer/", TABLE))
    assert "Full house, kings over fours Index 4 · 0.144% of hands · 1 in 694" in text
    assert "Pair of nines Index 9 · 42.26% of hands · 1 in 2.37" in text
    assert "Player 2 wins. A full house beats one pair" in text


def test_practice_sends_neither_names_nor_winner_nor_sorted_cards(client):
    reply = client.get("/dealer/", {**TABLE, "practice": "on"}, headers=HTMX)
    for giveaway in ("kings over", "Player 2 wins", 'row wins"', '"held"', "/compare/"):
        assert giveaway not in reply.text
        assert giveaway in client.get("/dealer/", TABLE, headers=HTMX).text
    assert reply.text.index('data-card="4s"') < reply.text.index('data-card="Ks"')


@pytest.mark.parametrize(
    ("hands", "guess", "answer"),
    [
        (TABLE["hand"], 2, "Right. Player 2 wins"),
        (TABLE["hand"], 1, "Wrong. Player 2 wins"),
        (["AsKd9h5c3s", "AhKc9d5s3h"], 2, "Right. Players 1 and 2 split"),
    ],
)
def test_a_guess_is_judged(client, hands, guess, answer):
    reply = client.get("/dealer/", {"hand": hands, "practice": "on", "guess": guess})
    assert answer in text_of(reply)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"players": 6}, "from 1 to 5 players"),
        ({"players": "two"}, "from 1 to 5 players"),
        ({"hand": "AsKs"}, "five cards each"),
        ({"hand": ["AsKsQsJsTs", "As2h3h4h5h"]}, "A♠ is used twice"),
        ({"hand": "<b>"}, "“<b>” is not a card"),
        ({**TABLE, "guess": 3}, "one of the hands"),
    ],
)
@pytest.mark.parametrize("method", ["get", "post"])
def test_a_damaged_request_says_what_is_wrong(client, method, query, message):
    reply = getattr(client, method)("/dealer/", query)
    assert reply.status_code == 200
    assert message in text_of(reply)
