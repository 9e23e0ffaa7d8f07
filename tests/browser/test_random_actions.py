"""Whatever a visitor does, the odds page's slots, address and result describe one scenario."""

import random
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from pokerlab.poker.notation import parse_cards
from pokerlab.poker.seats import Seat, parse_seat
from tests.browser.odds_page import TWO, HeldReplies

SEED = 11
ACTIONS = 300

ON_SCREEN = """() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const slots = (root) => all("[data-holds]", root).map((slot) => slot.dataset.holds).join("");
  const { elements } = document.getElementById("table");
  return {
    seats: all("#seats .seat").map((seat) => ({
      kind: seat.querySelector("select").value,
      cards: slots(seat),
      text: seat.querySelector("input").value,
    })),
    board: slots(document.querySelector(".board")),
    dead: slots(document.querySelector(".dead")),
    greyed: all("#open-deck [data-pick]:disabled").map((card) => card.dataset.pick),
    method: elements.method.value,
    hide: elements.hide.checked,
    fractions: elements.fractions.checked,
    address: location.href,
    result: document.querySelector(".result")?.dataset.query,
  };
}"""


class Visitor:
    """Each public method is one action. One that finds no usable control does nothing."""

    def __init__(self, page, seed):
        self.page = page
        self.random = random.Random(seed)
        self.replies = HeldReplies(page, re.compile(r"/odds/(read-seat/|next-cards/)?$"))
        self.replies.release()

    def _any(self, selector):
        controls = self.page.locator(f"{selector} >> visible=true")
        # One draw whatever is on screen, so that the seed alone decides the later ones.
        place, count = self.random.random(), controls.count()
        return controls.nth(int(place * count)) if count else None

    def _click(self, selector):
        # Not by position: a late reply may move the control, and a failure's message may cover it.
        if control := self._any(f":is({selector}):enabled"):
            control.dispatch_event("click")

    def _choose(self, selector, values):
        value = self.random.choice(values)
        if control := self._any(selector):
            control.select_option(value)

    def pick(self):
        self._click("#open-deck [data-pick]")

    def mark_a_slot(self):
        self._click(".slot")

    def change_the_seats(self):
        self._click("#add-seat, .remove-seat, #remove-card")

    def fill_the_seats(self):
        self._click("#deal-hands, .make-random")

    def change_a_kind(self):
        self._choose(".seat-kind", ["cards", "random", "range"])

    def seat_random_opponents(self):
        self._choose("#random-opponents", ["1", "2"])

    def type_a_range(self):
        text = self.random.choice(["QQ+", "AK, 77", "T9s:0.5,22", "random"])
        if field := self._any("[data-kind=range] input"):
            field.fill(text)

    def paint(self):
        hand = self.random.choice(["AA", "JJ", "T9s", "AKo"])
        self._click("[data-edit-range]")
        self._click(f"[data-hand={hand}]")
        self._click("#range-editor [data-close]")

    def deal(self):
        self._click("#deal-street")

    def take_back(self):
        self._click("#take-back")

    def switch(self):
        self.page.evaluate(
            "() => document.querySelectorAll('#display, #options').forEach(d => d.open = true)"
        )
        self._click("[name=hide], [name=fractions], [name=method]:not([value=exact])")

    def press(self):
        self._click("#calculate, #reveal, .table [data-undo], [data-retry], [data-cancel]")

    def delay_replies(self):
        self.replies.is_holding = True

    def deliver_replies(self):
        self.replies.release()

    def fail_replies(self):
        self.replies.release(fail=True)

    def reload(self):
        self.page.reload()

    def leave_and_come_back(self):
        with self.page.expect_navigation():
            self.page.locator("[data-language-switch]").dispatch_event("click")
        self.page.go_back()


WEIGHTS = {
    Visitor.pick: 14,
    Visitor.mark_a_slot: 4,
    Visitor.change_the_seats: 4,
    Visitor.fill_the_seats: 7,
    Visitor.change_a_kind: 4,
    Visitor.seat_random_opponents: 1,
    Visitor.type_a_range: 3,
    Visitor.paint: 3,
    Visitor.deal: 6,
    Visitor.take_back: 6,
    Visitor.switch: 4,
    Visitor.press: 5,
    Visitor.delay_replies: 3,
    Visitor.deliver_replies: 5,
    Visitor.fail_replies: 2,
    Visitor.reload: 1.5,
    Visitor.leave_and_come_back: 1,
}


def scenario_in(query):
    parameters = parse_qs(query, keep_blank_values=True)
    return {
        "seats": [parse_seat(hand) if hand else None for hand in parameters.get("hand", ["", ""])],
        **{name: parse_cards(parameters.get(name, [""])[0]) for name in ("board", "dead")},
        "method": parameters.get("method", ["auto"])[0],
    }


def seat_shown(kind, cards, text):
    if kind == "range":
        return parse_seat(text) if text else None
    return Seat() if kind == "random" else Seat(parse_cards(cards)) if cards else None


def check(screen):
    shown = {
        "seats": [seat_shown(**seat) for seat in screen["seats"]],
        **{name: parse_cards(screen[name]) for name in ("board", "dead")},
        "method": screen["method"],
    }
    used = "".join(seat["cards"] for seat in screen["seats"]) + screen["board"] + screen["dead"]
    assert sorted(screen["greyed"]) == sorted(re.findall("..", used))
    query = urlsplit(screen["address"]).query
    assert scenario_in(query) == shown
    assert ("hide=1" in query, "fractions=1" in query) == (screen["hide"], screen["fractions"])
    if screen["result"]:
        assert scenario_in(screen["result"]) == shown
        assert parse_qs(screen["result"]).get("seed") == parse_qs(query).get("seed")


def test_slots_address_and_result_agree_after_every_action(open_page, console_errors):
    page = open_page(f"/odds/?{TWO}&samples=1000", 1366, 768, reduced_motion="reduce")
    visitor = Visitor(page, SEED)
    actions = visitor.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=ACTIONS)
    answered = set()
    for step, action in enumerate(actions):
        print(step, action.__name__)  # pytest shows the way to a failure
        action(visitor)
        check(page.evaluate(ON_SCREEN))
        if not visitor.replies.is_holding:
            expect(page.locator("#results")).not_to_have_attribute(
                "aria-busy", "true", timeout=60_000
            )
            check(screen := page.evaluate(ON_SCREEN))
            answered.add(screen["result"])
    assert len(answered) > 30
    console_errors[:] = [error for error in console_errors if "net::ERR_FAILED" not in error]
