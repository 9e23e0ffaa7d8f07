"""The site as a school hosts it: a real `pokerlab serve`, under a sub-path."""

import sys
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.pokerlab.hosting.served import serving
from tests.pokerlab.hosting.site_check import PAGES


@pytest.fixture(scope="module")
def address(browser):
    with serving([sys.executable, "manage.py"], POKERLAB_SUB_PATH="/poker") as served:
        yield served.address


def loaded(page):
    return page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")


@pytest.mark.parametrize("path", PAGES)
def test_a_page_loads_each_module_once_and_nothing_from_elsewhere(open_page, address, path):
    page = open_page(address + path)
    assert [url for url in loaded(page) if not url.startswith(address)] == []
    paths = [urlsplit(url).path for url in loaded(page)]
    modules = Counter(path.partition("/js/")[2] for path in paths if "/js/" in path)
    assert "announce.js" in modules  # reached only by a relative import
    assert set(modules.values()) == {1}
    assert page.context.cookies() == []


def test_the_calculator_calculates(open_page, address):
    page = open_page(address + "odds/?hand=AsKs&hand=QhQd")
    with page.expect_response(address + "odds/") as calculation:
        page.get_by_role("button", name="Calculate", exact=True).click()
    assert calculation.value.request.headers["hx-request"] == "true"
    expect(page.get_by_role("main")).to_contain_text("1,712,304")


def test_a_violation_of_the_policy_is_seen_by_these_tests(open_page, console_errors):
    page = open_page("/")
    with page.expect_console_message():
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert "Content Security Policy" in console_errors.pop()
