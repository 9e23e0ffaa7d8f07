import logging

import pytest

from pokerlab.hosting.logs import PrivateFormatter
from tests.pokerlab.hosting.served import exchange, fetch

CARDS = "7c6c"


@pytest.fixture
def log(caplog, may_finish):
    caplog.handler.setFormatter(PrivateFormatter())
    caplog.set_level(logging.DEBUG, "pokerlab")
    return caplog


def test_a_request_has_one_line_without_its_query(site, log):
    fetch(f"{site}/api/odds?hand={CARDS}")
    (line,) = log.text.splitlines()
    assert " INFO 127.0.0.1 GET /api/odds 400 " in line


def test_a_fault_is_logged_with_its_place_and_type_but_not_its_message(site, log):
    assert fetch(f"{site}/fault?hand={CARDS}").status == 500
    for expected in ("in fault", "ValueError", "KeyError", "GET /fault 500"):
        assert expected in log.text
    assert CARDS not in log.text


def test_cards_reach_the_log_from_no_part_of_a_request(site, log, settings):
    settings.ALLOWED_HOSTS = ["127.0.0.1"]
    fetch(f"{site}/odds/{CARDS}%0Aforged")
    fetch(f"{site}/odds?hand={CARDS}")
    fetch(f"{site}/odds/", f"hand={CARDS}")
    fetch(f"{site}/", headers={"Host": CARDS, "Referer": f"{site}/odds/?hand={CARDS}"})
    fetch(f"{site}/odds/", CARDS, {"Content-Type": f"multipart/form-data; boundary={CARDS}\xe9"})
    assert log.text.count(" ms\n") == 5
    assert CARDS not in log.text
    assert "forged" not in log.text


def test_what_a_library_quotes_is_left_out(log):
    logging.getLogger("waitress").warning("Malformed proxy header, value: %s", CARDS)
    logging.getLogger("waitress").warning(f"Client disconnected while serving /{CARDS}")
    assert "Malformed proxy header" in log.text
    assert CARDS not in log.text


def test_an_address_that_cannot_be_split_is_refused_and_not_logged(site, log):
    reply = exchange(site, f"GET http://[{CARDS}]/odds/ HTTP/1.1\r\n\r\n".encode())
    assert b" 400 Bad Request" in reply
    assert log.text == ""


def test_a_fault_in_a_connection_is_logged_without_its_message(site, log, monkeypatch):
    monkeypatch.setattr("waitress.parser.split_uri", lambda uri: {}[uri])
    assert exchange(site, f"GET /{CARDS} HTTP/1.1\r\n\r\n".encode()) == b""
    assert "KeyError" in log.text
    assert CARDS not in log.text
