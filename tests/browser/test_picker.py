from playwright.sync_api import expect

from tests.browser.odds_page import equities, hands, pick, slot


def test_picking_moves_on_disables_used_cards_and_makes_no_request(open_page):
    page = open_page("/odds/")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    slot(page, "Your hand, card 1: empty").click()
    for code in ("As", "Ks", "Qh", "Qd"):
        page.locator(f"[data-pick='{code}']").click()
    expect(page.locator("#picker h2")).to_have_text("Board, card 1")
    disabled = page.locator("[data-pick]:disabled").all()
    assert {button.get_attribute("data-pick") for button in disabled} == {"As", "Ks", "Qh", "Qd"}
    assert hands(page) == ["As Ks", "Qh Qd"]
    assert [url for url in requests if "icon" not in url] == []


def test_close_and_escape_give_the_focus_back(open_page):
    page = open_page("/odds/")
    opener = slot(page, "Board, card 3")
    for shut in (
        page.get_by_role("button", name="Close").click,
        lambda: page.keyboard.press("Escape"),
    ):
        opener.click()
        shut()
        expect(page.locator("#picker")).to_be_hidden()
        expect(opener).to_be_focused()


def test_remove_card_empties_the_slot_and_frees_the_card(open_page):
    page = open_page("/odds/?hand=AsKs&hand=QhQd&board=2c7d9h")
    slot(page, "Board, card 2: seven of diamonds").click()
    page.get_by_role("button", name="Remove card").click()
    expect(slot(page, "Board, card 2: empty")).to_be_focused()
    expect(slot(page, "Board, card 3: nine of hearts")).to_be_visible()
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator(".basis")).to_contain_text("all 15,180 deals")
    slot(page, "Board, card 2").click()
    expect(page.locator("[data-pick='7d']")).to_be_enabled()


def test_the_keyboard_alone_is_enough(open_page):
    page = open_page("/odds/")
    slot(page, "Your hand, card 1").focus()
    page.keyboard.press("Enter")
    page.keyboard.type("asas")
    expect(page.locator(".picker-status")).to_have_text("Ace of spades is already on the table.")
    page.keyboard.press("Enter")  # the focus has passed over the ace, to the king
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    page.keyboard.type("10d")
    page.keyboard.press("Escape")
    assert hands(page) == ["As Ks", "Qh Td"]
    page.get_by_role("button", name="Calculate").press("Enter")
    expect(equities(page)).to_have_count(2)


def test_touch_on_a_phone(open_page):
    page = open_page("/odds/", width=360, height=640, has_touch=True, is_mobile=True)
    slot(page, "Your hand, card 1").tap()
    for code in ("2c", "As", "Qh", "7d"):
        page.locator(f"[data-pick='{code}']").tap()
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Calculate").tap()
    expect(equities(page).first).to_be_in_viewport()
    assert hands(page) == ["2c As", "Qh 7d"]


def test_dead_cards_are_picked_too(open_page):
    page = open_page("/odds/")
    pick(page, "Ah", "Kh", "5c", "5d")
    page.get_by_text("Dead cards and method").click()
    slot(page, "Dead cards, card 1").click()
    page.keyboard.type("5s2h9h")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Calculate").click()
    expect(equities(page).first).to_have_text("52.61%")


def test_typed_cards_show_as_cards_and_leave_the_picker(open_page):
    page = open_page("/odds/")
    page.get_by_label("Type the cards").check()
    page.get_by_role("textbox", name="Board").fill("R♠, ♥ 10 zz")
    expect(page.locator("#board-error")).to_contain_text("“zz” is not a card")
    expect(slot(page, "Board, card 1: king of spades")).to_be_visible()
    page.get_by_role("textbox", name="Board").fill("R♠, ♥ 10")
    expect(slot(page, "Board, card 2: ten of hearts")).to_be_visible()
    expect(page.locator("#board-error")).to_be_empty()
    slot(page, "Your hand, card 1").click()
    expect(page.locator("[data-pick='Ks']")).to_be_disabled()
