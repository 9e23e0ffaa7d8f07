from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations, overflow

NO_VERDICT = "A right total is not enough"
NO_WHEEL = "40\n624\n3,744\n5,108\n9,180\n54,912\n123,552\n1,098,240\n1,302,540"


def press(page, name, loads_a_page=True):
    """A whole page may take longer than `expect` waits."""
    with page.expect_event("load") if loads_a_page else nullcontext():
        page.get_by_role("button", name=name, exact=True).press("Enter")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_table_is_checked_and_stays_in_its_field(open_page, javascript):
    page = open_page("/probabilities/", java_script_enabled=javascript)
    page.locator("#table").fill("1 2 3")
    press(page, "Check", loads_a_page=not javascript)
    expect(page.locator("#table")).to_have_attribute("aria-invalid", "true")
    page.locator("#table").fill(NO_WHEEL)
    press(page, "Check", loads_a_page=not javascript)
    expect(page.locator("#report tbody .off")).to_contain_text("−1,020")
    expect(page.locator("#announcer" if javascript else "#report")).to_contain_text("The wheel")
    expect(page.locator("#table")).to_have_value(NO_WHEEL)


def test_the_chart_follows_the_table_size_and_both_inputs_cross_languages(open_page):
    page = open_page("/probabilities/")
    page.locator("#table").fill(NO_WHEEL)
    page.get_by_role("radio", name="2", exact=True).press("ArrowRight")
    expect(page.locator("#announcer")).to_contain_text("With 3 players")
    expect(page.locator(".hand-grid td").first).to_have_text("AA 73.4")
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/probabilities/*")
    expect(page.locator(".hand-grid td").first).to_have_text("AA 73,4")
    expect(page.locator("#table")).to_have_value(NO_WHEEL)


def test_without_javascript_a_button_changes_the_table_size(open_page):
    page = open_page("/probabilities/", java_script_enabled=False)
    page.get_by_role("radio", name="9").check()
    press(page, "Show")
    expect(page.locator(".hand-grid caption")).to_contain_text("8 random opponents")


def check(page, table):
    page.locator("#table").fill(table)
    page.get_by_role("button", name="Check", exact=True).click()


def expect_settings(page, is_checked=True):
    expect(page.get_by_role("radio", name="32 cards")).to_be_checked()
    expect(page.locator("#five-cards tfoot")).to_contain_text("201,376")
    expect(page.get_by_role("radio", name="6", exact=True)).to_be_checked()
    expect(page.locator(".hand-grid caption")).to_contain_text("5 random opponents")
    expect(page.locator("#table")).to_have_value(NO_WHEEL)
    expect(page.locator("#report h3")).to_have_text("1 row is off" if is_checked else NO_VERDICT)


@pytest.mark.parametrize("is_checked", [True, False])
def test_the_settings_and_the_text_survive_a_reload_and_back(open_page, is_checked):
    page = open_page("/probabilities/")
    page.get_by_role("radio", name="32 cards").check()
    page.get_by_role("link", name="Starting hands").click()
    page.get_by_role("radio", name="6", exact=True).check()
    page.locator("#table").fill(NO_WHEEL)
    if is_checked:
        page.get_by_role("button", name="Check", exact=True).click()
    expect_settings(page, is_checked)
    page.go_back()  # to the top of the same page
    page.wait_for_url(lambda url: "players=6" in url and "#" not in url)
    page.reload()
    expect_settings(page, is_checked)
    page.get_by_role("link", name="Pokerlab").click()
    page.wait_for_url(lambda url: "probabilities" not in url)
    page.go_back()
    expect_settings(page, is_checked)


def test_without_javascript_each_button_keeps_the_other_settings(open_page):
    page = open_page("/probabilities/", java_script_enabled=False)
    page.locator("#table").fill(NO_WHEEL)
    page.get_by_role("radio", name="32 cards").check()
    press(page, "Change the pack")
    page.get_by_role("radio", name="6", exact=True).check()
    press(page, "Check")
    expect_settings(page)
    page.get_by_label("Column 1", exact=True).select_option("skip")
    press(page, "Check again")
    expect(page.locator("#report h3")).to_have_text("Nothing was checked")


@pytest.mark.parametrize(
    ("act", "part", "shown"),
    [
        (lambda page: page.get_by_role("radio", name="32 cards").check(), "#counts", "201,376"),
        (lambda page: page.get_by_role("radio", name="9").check(), "#starting-hands", "9 players"),
        (lambda page: check(page, NO_WHEEL), "#report", "The wheel"),
    ],
    ids=["pack", "table size", "check"],
)
def test_a_failed_request_can_be_retried(open_page, console_errors, act, part, shown):
    page = open_page("/probabilities/")
    page.route("**/probabilities/*/*", lambda route: route.abort(), times=1)
    act(page)
    retry = page.get_by_role("button", name="Try again")
    expect(retry).to_be_visible()
    expect(page.locator(f"{part}.outdated")).to_have_count(1)
    retry.click()
    expect(page.locator(f"{part}:not(.outdated)")).to_contain_text(shown)
    console_errors.clear()


def test_editing_the_text_removes_the_verdict_and_drops_one_on_its_way(open_page):
    page = open_page("/probabilities/")
    check(page, NO_WHEEL)
    expect(page.locator("#report h3")).to_have_text("1 row is off")
    page.locator("#table").press("0")
    expect(page.locator("#report h3")).to_have_text(NO_VERDICT)
    page.route("**/check/", lambda route: None, times=1)
    with page.expect_request("**/check/"):
        check(page, NO_WHEEL)
    with page.expect_event("requestfailed"):
        page.locator("#table").press("0")
    expect(page.locator("#report:not(.outdated) h3")).to_have_text(NO_VERDICT)


def test_on_a_phone_the_checker_is_one_tap_away_and_the_visitor_chooses_a_reading(open_page):
    page = open_page("/probabilities/", width=360, height=640)
    link = page.get_by_role("link", name="Check a table")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(page.locator("#table")).to_be_in_viewport()
    check(page, "\n".join(f"{count};77" for count in NO_WHEEL.replace("9,180", "10,200").split()))
    expect(page.locator("#report h3")).to_contain_text("not everything was checked")
    expect(page.locator("#report h3")).to_be_in_viewport()
    choice = page.get_by_label("Column 2", exact=True)
    choice.focus()
    choice.select_option("count")
    expect(page.locator("#report h3")).to_have_text("9 rows are off")
    expect(choice).to_be_focused()
    assert (axe_violations(page), overflow(page)[0]) == ([], 0)
    page.reload()
    expect(page.locator("#report h3")).to_have_text("9 rows are off")
    expect(choice).to_have_value("count")
