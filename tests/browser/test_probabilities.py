import pytest
from playwright.sync_api import expect

NO_WHEEL = "40\n624\n3,744\n5,108\n9,180\n54,912\n123,552\n1,098,240\n1,302,540"


@pytest.mark.parametrize("javascript", [True, False])
def test_a_table_is_checked_and_stays_in_its_field(open_page, javascript):
    page = open_page("/probabilities/", java_script_enabled=javascript)
    page.locator("#table").fill("1 2 3")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator("#table")).to_have_attribute("aria-invalid", "true")
    page.locator("#table").fill(NO_WHEEL)
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator("#report tbody .off")).to_contain_text("−1,020")
    expect(page.locator("#announcer" if javascript else "#report")).to_contain_text("The wheel")
    expect(page.locator("#table")).to_have_value(NO_WHEEL)


def test_the_chart_follows_the_table_size_and_both_inputs_cross_languages(open_page):
    page = open_page("/probabilities/")
    page.locator("#table").fill(NO_WHEEL)
    page.get_by_role("radio", name="2").press("ArrowRight")
    expect(page.locator("#announcer")).to_contain_text("With 3 players")
    expect(page.locator(".hand-grid td").first).to_have_text("AA 73.4")
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/probabilities/*")
    expect(page.locator(".hand-grid td").first).to_have_text("AA 73,4")
    expect(page.locator("#table")).to_have_value(NO_WHEEL)


def test_without_javascript_a_button_changes_the_table_size(open_page):
    page = open_page("/probabilities/", java_script_enabled=False)
    page.get_by_role("radio", name="9").check()
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".hand-grid caption")).to_contain_text("8 random opponents")
