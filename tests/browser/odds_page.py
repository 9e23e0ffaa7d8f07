"""Using the calculator as a visitor does."""


def slot(page, name):
    return page.get_by_role("button", name=name)


def pick(page, *codes):
    """Open the first empty slot and click the cards, then shut the picker."""
    page.locator(".slot:empty:visible").first.click()
    for code in codes:
        page.locator(f"[data-pick='{code}']").click()
    page.keyboard.press("Escape")


def calculate(page):
    page.get_by_role("button", name="Calculate").click()
    page.locator(".result").wait_for()


def equities(page):
    return page.locator(".equity strong")


def hands(page):
    return [field.input_value() for field in page.locator("#table [name=hand]").all()]


def hold_replies(page, pattern="**/odds/"):
    """Keep requests from the server until the test lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held
