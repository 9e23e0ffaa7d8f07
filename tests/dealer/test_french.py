import pytest

from tests.page_text import text_of


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("AsAh9d5c2s", "Paire d’as"),
        ("KsKh9d5c2s", "Paire de rois"),
        ("8s8h8d5c2s", "Brelan de huit"),
        ("KsKhKd4c4s", "Full aux rois par les quatre"),
        ("QsJhTd9c8s", "Quinte à la dame"),
        ("As9s7s5s2s", "Couleur à l’as"),
    ],
)
def test_hands_are_named_with_the_right_article(client, hand, name):
    answer = client.get("/fr/api/showdown", {"hand": hand}).json()
    assert answer["hands"][0]["description"] == name


def test_the_reason_is_one_french_sentence(client):
    reply = client.get("/fr/dealer/", {"hand": ["Ks9h9d3c2c", "Qs9s9c3d2d"]})
    assert "une paire ; le premier kicker les départage : roi contre dame." in text_of(reply)


def test_binomials_are_stacked_as_french_schools_write_them(client):
    assert 'linethickness="0"' in client.get("/fr/cards/").text
    assert 'linethickness="0"' not in client.get("/cards/").text
