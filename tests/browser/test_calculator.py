import threading

import pytest
from playwright.sync_api import expect

from equity.question import Question
from pokerlab.hosting.workload import ClientLeft
from tests.browser.checks import clipboard
from tests.browser.odds_page import calculate, equities, hands, hold_replies, pick, slot

SCENARIO = "/odds/?hand=AsKs&hand=QhQd"


def test_calculate_swaps_the_panel_alone(open_page):
    page = open_page("/odds/")
    pick(page, "As", "Ks", "Qh", "Qd")
    form = page.locator("#table").element_handle()
    calculate(page)
    expect(equities(page)).to_have_text(["46.21%", "53.79%"])
    expect(page.locator("#announcer")).to_contain_text("Your hand: 46.21%")
    assert form.evaluate("form => form.isConnected")
    page.reload()
    assert hands(page) == ["", ""]
    expect(equities(page)).to_have_count(0)


def test_one_click_seats_five_random_opponents_and_single_seats_may_differ(open_page):
    page = open_page("/odds/")
    pick(page, "As", "Ks")
    page.get_by_role("button", name="Against 5 random").click()
    assert hands(page) == ["As Ks", *["random"] * 5]
    calculate(page)
    expect(page.locator(".basis")).to_contain_text("Exact")
    page.get_by_label("Opponents").select_option("2")
    slot(page, "Player 3, card 1").click()
    page.keyboard.type("qhqd")
    page.keyboard.press("Escape")
    assert hands(page) == ["As Ks", "random", "Qh Qd"]
    expect(page.get_by_role("switch", name="Random")).not_to_be_checked()


@pytest.mark.parametrize(
    "change",
    [
        lambda page: pick(page, "2c"),
        lambda page: page.get_by_label("Opponents").select_option("3"),
        lambda page: page.get_by_role("switch", name="Random").check(),
        lambda page: page.get_by_label("Estimate", exact=True).check(),
        lambda page: page.get_by_label("Samples").select_option("30000"),
        lambda page: page.get_by_label("Seed").fill("1"),
    ],
)
def test_a_change_removes_the_result(open_page, change):
    page = open_page(SCENARIO + "&method=exact")
    expect(equities(page)).to_have_count(2)
    change(page)
    assert equities(page).count() == 0


def test_a_late_reply_never_shows_under_changed_cards(open_page):
    page = open_page(SCENARIO)
    held = hold_replies(page)
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#busy")).to_be_visible()
    with page.expect_event("requestfailed"):
        pick(page, "2c")
        held[0].continue_()
    expect(page.locator("#busy")).to_be_hidden()
    assert equities(page).count() == 0


def test_cancel_stops_the_work_on_the_server(open_page, monkeypatch):
    page = open_page(SCENARIO)
    started, stopped = threading.Event(), threading.Event()

    def long_answer(question, checkpoint):
        started.set()
        try:
            for _ in range(1000):
                checkpoint()
                stopped.wait(0.02)
        except ClientLeft:
            stopped.set()
            raise

    monkeypatch.setattr(Question, "answer", long_answer)
    page.get_by_role("button", name="Calculate").click()
    assert started.wait(20)
    page.get_by_role("button", name="Cancel").click()
    assert stopped.wait(20)
    expect(page.get_by_role("button", name="Calculate")).to_be_focused()
    expect(page.locator("#results")).to_contain_text("Choose the cards")


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=503), "busy"),
        (lambda route: route.fulfill(status=500), "could not answer"),
    ],
)
def test_a_failed_request_shows_a_message(open_page, console_errors, fail, message):
    page = open_page(SCENARIO)
    page.route("**/odds/", fail, times=1)
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#results [role=alert]")).to_contain_text(message)
    assert equities(page).count() == 0
    calculate(page)
    console_errors.clear()


def test_a_fault_stands_beside_its_field(open_page):
    page = open_page("/odds/")
    pick(page, "As", "Ks")
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#hand-2-error")).to_contain_text("This seat is empty")
    pick(page, "Qh", "Qd")
    expect(page.locator("#hand-2-error")).to_be_empty()


def test_a_card_used_twice_is_named_until_either_copy_changes(open_page):
    page = open_page(SCENARIO)
    page.get_by_label("Type the cards").check()
    with page.expect_response("**/read-cards/"):
        page.get_by_role("textbox", name="Board").fill("2c as")
        page.keyboard.press("Enter")
    expect(slot(page, "Board, card 2: ace of spades")).to_be_visible()
    expect(page.locator("#board-error")).to_have_text("A♠ is used twice.")
    page.get_by_role("textbox", name="Your hand").fill("AhKs")
    expect(page.locator("#board-error")).to_be_empty()


def test_clear_empties_the_table(open_page):
    page = open_page("/odds/?hand=AsKs&hand=QQ&hand=random&board=2c7d9h&dead=3c")
    page.get_by_role("button", name="Clear").click()
    assert hands(page) == ["", "", ""]
    assert page.locator("[data-holds], .result").count() == 0


@pytest.mark.parametrize("has_clipboard_api", [True, False])
def test_copy_result(open_page, has_clipboard_api):
    page = open_page(SCENARIO + "&board=2c&method=estimate&samples=30000")
    if not has_clipboard_api:  # as on plain http
        page.evaluate("() => { navigator.clipboard.writeText = undefined }")
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_focused()
    copied = clipboard(page)
    assert "Board: 2♣\nEstimated: 30,000 samples, ±0.79 points" in copied
    assert "Your hand (A♠ K♠): win" in copied
    assert copied.endswith(f"equity {equities(page).last.inner_text()}")


def test_without_javascript_the_form_works_through_text_fields(open_page):
    page = open_page("/odds/", java_script_enabled=False)
    page.get_by_role("textbox", name="Your hand").fill("as ks")
    page.get_by_role("textbox", name="Player 2").fill("QhQd")
    page.locator(".spare-seats summary").click()
    page.locator(".spare-seats input").first.fill("7♣ 6♣")
    page.keyboard.press("Enter")
    expect(equities(page)).to_have_text(["37.79%", "39.57%", "22.63%"])
    page.get_by_role("button", name="Deal next street").click()
    expect(page.locator(".earlier").first).to_contain_text("37.79%")
    assert len(page.get_by_role("textbox", name="Board").input_value().split()) == 3
    page.get_by_role("link", name="Analysis").click()
    expect(page.get_by_role("heading", name="Outs")).to_be_visible()
