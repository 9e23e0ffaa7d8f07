"""A real server and a real browser. Any console error or CSP violation fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import NO_BROWSER

# The headless shell opens a page in half the time: it has no window of its own to draw.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def console_errors():
    """What the browser complained of. A test that provokes a complaint clears this list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, site, console_errors):
    """open_page("/odds/", width=360, color_scheme="dark", java_script_enabled=False)"""
    contexts = []

    def open_(path, width=1024, height=768, **options):
        context = browser.new_context(
            base_url=site, viewport={"width": width, "height": height}, **options
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: console_errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and console_errors.append(line.text))
        page.goto(path)
        return page

    yield open_
    for context in contexts:
        context.close()
