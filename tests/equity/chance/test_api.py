import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.reference import cases


def asked(client, **parameters):
    return client.get("/api/chance", parameters).json()


@pytest.mark.parametrize("case", cases("chances"), ids=lambda case: case["name"])
def test_the_reference_cases_to_the_last_count(client, case):
    expected = {name: value for name, value in case.items() if name not in ("name", "ask")}
    probability = int(case["favourable"]) / int(case["total"])
    expected |= {"method": "exact", "bound": 0.0, "seed": None, "probability": probability}
    assert asked(client, **case["ask"]) == expected


def test_an_estimate_counts_the_samples_that_meet_what_is_given(client):
    question = {"count": 2, "event": "exactly 2 A", "given": "at-least 1 A", "method": "estimate"}
    reply = asked(client, **question, samples=50_000, seed=3)
    assert (reply["method"], reply["seed"], reply["fraction"]) == ("estimated", 3, None)
    assert 7_000 < int(reply["total"]) < 8_000
    assert reply["bound"] == pytest.approx((3.6889 / 2 / int(reply["total"])) ** 0.5, rel=1e-4)
    assert abs(reply["probability"] - 1 / 33) < reply["bound"]
    assert asked(client, **question, samples=50_000, seed=3) == reply


@pytest.mark.parametrize(
    ("parameters", "field", "cause"),
    [
        ({"event": []}, "event", "1 to 4 conditions, not 0"),
        ({"event": ["exactly 1 K"] * 5}, "event", "1 to 4 conditions, not 5"),
        ({"given": ["exactly 1 K"] * 4}, "given", "At most 3"),
        ({"given": "at-least 5 A"}, "given", "cannot happen"),
        ({"given": "at-least 5 A", "method": "estimate", "samples": 9}, "given", "out of 9"),
        ({"event": "exactly 1 K in 6"}, "event", "Position 6 is past"),
        ({"event": ["exactly 1 K", "exactly 1 2h"], "pack": 32}, "event", "Condition 2: 2♥ is not"),
        ({"held": "5c", "pack": 32}, "held", "5♣ is not in a pack of 32"),
        ({"held": "As", "dead": "As"}, "dead", "A♠ is used twice"),
        ({"event": "exactly flush", "replacement": "with"}, "event", "with replacement"),
        ({"event": "exactly flush", "count": 4}, "event", "5 to 7 cards"),
        ({"count": 33, "pack": 32}, "count", "holds only 32"),
        ({"count": 53}, "count", "1 to 52"),
        ({"pack": 36}, "pack", "52 or 32"),
        ({"join": "or"}, "join", "“or” is neither"),
        ({"replacement": "yes"}, "replacement", "“yes” is neither"),
    ],
)
def test_a_refusal_names_its_field_and_its_cause(client, parameters, field, cause):
    response = client.get("/api/chance", {"event": "exactly 1 K"} | parameters)
    assert response.status_code == 400
    assert response.json()["error"]["field"] == field
    assert cause in response.json()["error"]["message"]


def printed(*arguments):
    out = StringIO()
    call_command("chance", *arguments, stdout=out)
    return out.getvalue()


def test_the_command_prints_the_question_the_answer_and_the_distribution():
    text = printed("exactly 2 K", "exactly 3 s", "--pack", "32")
    assert "exactly 2 kings and exactly 3 spades?" in text
    assert "51/7192, 0.709%, 1 in 141" in text
    assert "mean = 5/8 = 0.625" in text
    assert "1,428 of 201,376" in text
    assert "* 2 9.76% 19,656" in " ".join(text.split())


def test_the_command_prints_what_the_route_returns(client):
    text = printed("exactly 2 A", "--given", "at-least 1 A", "--count", "2", "--json")
    assert json.loads(text) == asked(client, event="exactly 2 A", given="at-least 1 A", count=2)


def test_the_command_refuses_with_the_cause():
    with pytest.raises(CommandError, match="does not start with exactly"):
        printed("two kings")
