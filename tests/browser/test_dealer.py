import pytest
from playwright.sync_api import expect

from tests.browser.checks import overflow

# The longest names and reason, in both languages.
FULL_TABLE = "hand=4s4h4dQsQh&hand=3s3h3dJsJh&hand=7s7h9d9c2c&hand=AhJd8c6d5s&hand=KsKh8d8h2d"
TWO_HANDS = "hand=Qs9h9d3c2c&hand=4sKsKh4hKd"


def cards_on(page):
    return page.locator(".hand-row [data-card]").evaluate_all(
        "cards => cards.map(card => card.dataset.card).sort()"
    )


def press_and_wait(page, key):
    page.locator(".dealt-table").evaluate("table => table.classList.add('before')")
    page.keyboard.press(key)
    expect(page.locator(".before"), f"{key} changes the table").to_have_count(0)


def test_a_deal_is_swapped_in_announced_and_put_in_the_address(open_page):
    page = open_page("/dealer/")
    page.get_by_role("radio", name="3").check()
    expect(page.locator(".hand-row:visible")).to_have_count(3)
    with page.expect_request(lambda request: "hx-request" in request.headers):
        page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#announcer")).to_contain_text("Player")
    dealt = cards_on(page)
    assert len(set(dealt)) == 15
    page.reload()
    assert cards_on(page) == dealt
    page.get_by_role("link", name="Open in Compare").click()
    expect(page.locator("#comparison .hand-row")).to_have_count(3)
    assert cards_on(page) == dealt


def test_practice_by_keyboard_alone(open_page):
    page = open_page(f"/dealer/?{TWO_HANDS}")
    page.get_by_role("switch", name="Practice").focus()
    press_and_wait(page, "Space")
    expect(page.locator("#table")).not_to_contain_text("kings over fours")
    for _ in ("Reveal", "Player 1"):
        page.keyboard.press("Tab")
    press_and_wait(page, "Enter")
    expect(page.locator("#announcer")).to_contain_text("Wrong. Player 2 wins.")
    expect(page.get_by_role("button", name="Next deal")).to_be_focused()
    press_and_wait(page, "Enter")
    expect(page.locator("#announcer")).to_contain_text("Which hand wins?")


def test_practice_without_javascript(open_page):
    page = open_page("/dealer/?view=projector", java_script_enabled=False)
    page.get_by_role("switch", name="Practice").check()
    page.get_by_role("button", name="Deal", exact=True).click()
    page.get_by_role("button", name="This hand wins").last.click()
    expect(page.locator(".hand-row").last).to_contain_text("Your choice")
    expect(page.locator(".hand-row strong")).to_have_count(4)
    expect(page.locator("html")).to_contain_class("projector")


def test_a_presenter_reveals_deals_and_goes_back(open_page):
    page = open_page(f"/dealer/?{TWO_HANDS}&practice=on")
    page.get_by_role("link", name="Projector view").click()
    first, heading = cards_on(page), page.locator(".verdict h2")
    for key, says, same_cards in [
        ("PageDown", "Player 2 wins", True),
        ("PageDown", "Which hand wins?", False),
        ("PageUp", "Player 2 wins", True),
        ("PageUp", "Which hand wins?", True),
        ("2", "Right", True),
        ("p", "Which hand wins?", True),
        ("r", "Player 2 wins", True),
        ("n", "Which hand wins?", False),
        ("h", "Player", False),
    ]:
        press_and_wait(page, key)
        expect(heading).to_contain_text(says)
        assert (cards_on(page) == first) == same_cards
    assert "view=projector" in page.url


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("language", ["", "/fr"])
def test_the_projector_view_fits_the_screen(open_page, size, language):
    page = open_page("/dealer/", *size)
    hands = FULL_TABLE.split("&")
    tables = ["&".join(hands[:players]) + "&guess=2" for players in (2, 3, 4, 5)]
    for query in [*tables, FULL_TABLE, "players=5"]:
        page.goto(f"{language}/dealer/?view=projector&practice=on&{query}")
        assert overflow(page) == (0, 0)
        assert page.locator(".dealt-table").evaluate("e => e.scrollHeight - e.clientHeight") == 0
        assert page.locator(".hand-row .card").first.bounding_box()["height"] >= 80
        expect(page.locator(".dealer-keys")).to_be_in_viewport(ratio=1)


def test_the_language_switch_keeps_a_hidden_deal(open_page):
    page = open_page("/dealer/?practice=on")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_role("button", name="This hand wins")).to_have_count(4)
    dealt = cards_on(page)
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/dealer/*")
    assert cards_on(page) == dealt
    expect(page.locator("[name=guess]")).to_have_count(4)
