import re

import pytest
from playwright.sync_api import expect

from pokerlab.poker.cards import codes
from pokerlab.poker.starting_hands import COMBOS
from tests.browser.checks import axe_violations, clipboard, overflow
from tests.browser.odds_page import calculate, equities, hands, pick, slot

TWO = "hand=AsKs&hand=QhQd"
SIX = TWO + "&hand=7c6c&hand=2d2h&hand=JcTd&hand=9s9h"
RIVER = "&board=3c4d8hKd5s&streets=1&fractions=1"
PROJECTED = [
    TWO,
    TWO + RIVER,
    TWO + "&hand=7c6c&hand=2d2h" + RIVER,
    TWO + "&hand=7c&board=3c4d8h&fractions=1&hide=1&dead=2c",
    SIX + "&fractions=1",
    SIX + RIVER,
    "hand=AsKs" + "&hand=random" * 5 + RIVER,
    "hand=AsKs&hand=22%2B,A2s%2B,KTs%2B,ATo%2B:0.5&hand=Qh&hand=random&hand=JJ&hand=random" + RIVER,
    "hand=Ah&hand=22%2B,A2s%2B:0.5&method=estimate&dead=2c3s" + RIVER,
]


@pytest.mark.parametrize("prefix", ["", "/fr"])
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_the_projector_view_never_scrolls(open_page, size, prefix):
    page = open_page(f"{prefix}/odds/?view=projector", *size)
    assert overflow(page) == (0, 0)
    for query in PROJECTED:
        page.goto(f"{prefix}/odds/?{query}&view=projector")
        expect(page.locator(".basis")).to_be_in_viewport(ratio=1)
        assert overflow(page) == (0, 0), query


def test_two_seats_have_large_figures(open_page):
    page = open_page(f"/odds/?{TWO}")
    page.get_by_role("link", name="Projector view").click()
    assert page.url.endswith("view=projector")
    figures = page.locator(".equity strong, .outcomes b")
    sizes = figures.evaluate_all("all => all.map(e => parseFloat(getComputedStyle(e).fontSize))")
    assert len(sizes) == 8
    assert min(sizes) >= 48


def test_a_lesson_by_keys_alone(open_page):
    page = open_page(f"/odds/?{TWO}&view=projector&hide=1")
    expect(equities(page).first).to_be_hidden()
    page.keyboard.press("r")
    expect(equities(page).first).to_be_visible()
    for key, cards in [("PageDown", 3), ("n", 4), ("PageUp", 3)]:
        page.keyboard.press(key)
        expect(page.locator(".board [data-holds]")).to_have_count(cards)
        expect(equities(page).first).to_be_hidden()
        expect(page.locator("#announcer")).to_have_text("The answer is ready, and hidden.")
        expect(page.locator(".earlier").first.get_by_text("46.21%").first).to_be_visible()
    page.keyboard.press("p")
    expect(page.locator(".board [data-holds]")).to_have_count(0)
    page.keyboard.type("rf")
    expect(page.get_by_text("787,966 / 1,712,304").first).to_be_visible()
    page.keyboard.press("q")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.locator(".qr-link")).to_have_text(re.compile(f"/odds/\\?{TWO}&streets=1&hide=1&fr"))
    expect(page.locator(".qr-link")).not_to_contain_text("projector")


def test_a_presenter_steps_through_a_prepared_board_and_reveals_the_end(open_page):
    page = open_page(f"/odds/?{TWO}&board=2c7d9hJsKd&dead=Kh&view=projector&hide=1")
    expect(page.get_by_text("Dead cards: K♥").first).to_be_visible()
    board = page.locator("[name=board]").first
    for key, cards in [("Up", 4), ("Up", 3), ("Down", 4), ("Down", 5)]:
        page.keyboard.press(f"Page{key}")
        expect(board).to_have_value(" ".join(["2c", "7d", "9h", "Js", "Kd"][:cards]))
    expect(equities(page).first).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(equities(page).first).to_be_visible()


def test_a_link_opens_on_its_answer_on_a_phone(open_page):
    page = open_page(f"/odds/?{TWO}&board=2c7d9h", width=360, height=640)
    expect(equities(page).first).to_be_in_viewport()
    expect(page.locator(".result-board")).to_be_in_viewport()


def test_an_estimated_street_keeps_its_figure_when_the_next_is_dealt(open_page):
    page = open_page(f"/odds/?{TWO}&method=estimate&samples=1000")
    before = equities(page).first.inner_text()
    page.get_by_role("button", name="Deal next street").click()
    expect(page.locator(".earlier dd").first).to_have_text(f"{before} ±4.30")


def test_four_colours(open_page):
    page = open_page("/odds/?hand=AsKc&hand=QhQd&view=projector")

    def colours():
        cards = page.locator(".slot .card")
        return set(cards.evaluate_all("all => all.map(card => getComputedStyle(card).color)"))

    assert len(colours()) == 2
    page.get_by_label("Four colours").check()
    page.reload()
    assert len(colours()) == 4


def test_recalculating_after_every_pick(open_page):
    page = open_page("/odds/")
    page.get_by_label("Recalculate after every pick").check()
    pick(page, "As", "Ks", "Qh", "Qd")
    expect(equities(page).first).to_have_text("46.21%")
    pick(page, "2c", "7d")
    expect(page.locator(".basis")).to_contain_text("all 15,180 deals")


def test_a_copied_link_reopens_the_same_estimate(open_page):
    page = open_page("/odds/?hand=AsKs&hand=QQ,KK,AA&method=estimate&samples=100")
    page.get_by_label("Fractions").check()
    calculate(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    phone = open_page(clipboard(page), width=360, height=640)
    assert hands(phone) == ["AsKs", "QQ+"]
    expect(equities(phone)).to_have_text(equities(page).all_inner_texts())
    expect(phone.get_by_label("Fractions")).to_be_checked()


def test_a_range_too_long_for_a_link_gets_a_message(open_page):
    page = open_page("/odds/?hand=AsKs&hand=QQ&board=2c7d9h")
    page.locator("#hand-2").fill(",".join(codes(combo) for combo in COMBOS[::2]))
    calculate(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("too long for a link")).to_be_visible()


def test_the_language_switch_keeps_the_table_and_the_result(open_page):
    page = open_page("/odds/")
    pick(page, "Ks", "As", "Qh")
    page.get_by_role("link", name="Français").click()
    expect(slot(page, "roi de pique")).to_have_text("R")
    expect(page.locator(".has-error")).to_have_count(0)
    page.locator(".slot:empty").first.click()
    page.keyboard.type("dd")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Calculer", exact=True).click()
    expect(equities(page).first).to_have_text("46,21 %")
    page.get_by_role("link", name="English").click()
    expect(equities(page).first).to_have_text("46.21%")


def test_run_again_overlays_a_run(open_page):
    page = open_page(f"/odds/?{TWO}")
    page.get_by_role("link", name="Watch an estimate converge").first.click()
    first = page.locator(".chart polyline").get_attribute("points")
    page.get_by_role("link", name="Run again").click()
    expect(page.locator(".chart polyline")).to_have_count(2)
    assert page.locator(".chart polyline").first.get_attribute("points").count(",") == first.count(
        ","
    )


@pytest.mark.parametrize(
    ("prefix", "scheme", "width"), [("", "light", 1024), ("/fr", "dark", 360), ("", "dark", 1024)]
)
def test_every_state_is_accessible_and_fits(open_page, prefix, scheme, width):
    page = open_page(f"{prefix}/odds/", width, color_scheme=scheme, reduced_motion="reduce")

    def check():
        assert axe_violations(page) == []
        assert overflow(page)[0] == 0

    page.locator(".slot").first.click()
    check()
    page.goto(f"{prefix}/odds/?hand=AsKs&hand=T9s%2B,QQ:0.5&board=2c7d9h&dead=3c&fractions=1")
    page.locator("#analysis-details summary").click()
    expect(page.locator("#analysis .part")).to_have_count(5, timeout=30_000)
    check()
    page.locator("[data-edit-range]:visible").click()
    check()
    page.goto(f"{prefix}/odds/?{SIX}{RIVER}")
    check()
    page.goto(f"{prefix}/odds/?hand=AsKs&hand=AKx&view=projector")
    check()
    page.goto(f"{prefix}/odds/convergence/?{TWO}&seed=1&seed=2")
    check()
