import re

from playwright.sync_api import expect

from tests.browser.odds_page import calculate, equities, hands, hold_replies, pick


def open_grid(open_page, **options):
    page = open_page("/odds/", **options)
    pick(page, "As", "Kd")
    page.get_by_label("Player 2: what is known").select_option("range")
    page.get_by_role("button", name="Open the grid").click()
    return page


def cell(page, hand):
    return page.locator(f"[data-hand='{hand}']")


def test_clicks_and_drags_paint_the_text(open_page):
    page = open_grid(open_page)
    cell(page, "AA").click()
    cell(page, "KK").click()
    cell(page, "AKs").drag_to(cell(page, "ATs"))
    expect(page.locator("#range-text")).to_have_value("KK+,ATs+")
    expect(page.locator(".range-count")).to_have_text("17 combinations after card removal")
    cell(page, "KK").click()
    page.get_by_label("Paint with weight").select_option("50")
    cell(page, "QQ").click()
    expect(page.locator("#hand-2")).to_have_value("AA,ATs+,QQ:0.5")
    expect(cell(page, "QQ")).to_have_attribute("aria-pressed", "mixed")
    page.get_by_role("button", name="Done").click()
    calculate(page)
    expect(page.locator(".result")).to_contain_text("20 combinations after card removal")


def test_the_keyboard_paints(open_page):
    page = open_grid(open_page)
    for key in ("Space", "ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("#range-text")).to_have_value("AA,AJo+")


def test_text_paints_the_grid_and_a_disputed_plus_is_flagged(open_page):
    page = open_grid(open_page)
    page.locator("#range-text").fill("QQ\nT9s+")
    expect(page.locator("[aria-pressed=true]")).to_have_text(["QQ", "T9s"])
    page.locator("#range-editor").get_by_role("button", name="Use AKs-T9s").click()
    expect(page.locator("[aria-pressed=true]")).to_have_count(6)
    expect(page.locator("#range-text")).to_have_value("QQ AKs-T9s")


def test_painting_over_a_fault_loses_no_text(open_page):
    page = open_grid(open_page)
    page.locator("#range-text").fill("QQ+, AKx")
    cell(page, "22").click()
    expect(page.locator("#range-error")).to_contain_text("“AKx”")
    expect(page.locator("#range-text")).to_have_value("QQ+, AKx")


def test_a_stroke_shows_in_text_that_had_the_focus(open_page):
    page = open_grid(open_page, has_touch=True)
    page.locator("#range-text").fill("QQ+")
    cell(page, "77").dispatch_event("pointerdown", {"button": 0})
    cell(page, "77").dispatch_event("pointerup")
    expect(page.locator("#range-text")).to_have_value("QQ+,77")


def test_a_seat_gets_back_what_it_held(open_page):
    page = open_page("/odds/?hand=AsKs&hand=QQ%2B,AK:0.5&hand=7c6c")
    page.get_by_role("switch", name="Random").check()
    pick(page, "6c")
    page.get_by_role("switch", name="Random").uncheck()
    assert hands(page) == ["AsKs", "QQ+,AK:0.5", "7c"]
    expect(page.locator(".range-button b").nth(1)).to_have_text("21 combinations")


def test_the_slider_takes_the_top_percent(open_page):
    page = open_grid(open_page)
    page.get_by_label("Top percent of hands").fill("3")
    expect(page.locator("#range-text")).to_have_value("88+")
    page.get_by_role("button", name="Empty the range").click()
    expect(page.locator("#range-text")).to_have_value("")


def test_the_count_follows_picked_cards(open_page):
    page = open_page("/odds/?hand=JdJc&hand=QQ%2B,AK")
    expect(page.locator(".range-button b").last).to_have_text("34 combinations")
    pick(page, "As")
    expect(page.locator(".range-button b").last).to_have_text("27 combinations")


def test_the_analysis_comes_after_the_figures_and_deals_a_clicked_card(open_page):
    page = open_page("/odds/?hand=7h6h&hand=AsKd&board=Ah9h2c")
    held = hold_replies(page, "**/analysis/")
    page.get_by_role("heading", name="Analysis").click()
    expect(page.locator("#analysis")).to_have_text("Calculating…")
    expect(equities(page).first).to_be_visible()
    page.unroute("**/analysis/")
    assert len(held) == 1
    page.locator("[data-deal='Js']").click()
    expect(equities(page).first).to_have_text("20.45%")
    expect(page.locator(".outs")).to_contain_text(re.compile(r"Alone in front\s+9/44"))
    expect(page.get_by_role("heading", name="Your equity against random opponents")).to_be_visible()
    pick(page, "2d")
    assert page.locator("#analysis .part").count() == 0
