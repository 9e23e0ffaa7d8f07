"""Each tool's main job, and what has differed between browsers."""

from tests.other_browsers.visitor import PHONE


def test_compare(visitor):
    visitor.open("/dealer/compare/", PHONE)
    visitor.click(".slot")
    visitor.looks("picker")
    assert visitor.box("#picker")["top"] > visitor.box(".compared-hand")["bottom"]
    visitor.press("ah9cad4saskdqh7c7s")
    visitor.sees("#comparison", "Players 1 and 2 split the pot")
    visitor.reload()
    visitor.sees("#comparison", "Players 1 and 2 split the pot")
    visitor.looks("result")


def test_generator(visitor):
    visitor.open("/fr/cards/")
    visitor.click("[name=pack][value='32']")
    visitor.click("#draw .primary")
    visitor.sees("#left", "27")
    visitor.click("#arithmetic summary")
    visitor.sees("#steps", "201 376")
    visitor.looks("arithmetic", at=".draw")
    brackets = visitor.box(".binomial mtable")
    result = visitor.box(".steps section:nth-child(2) math + math mn")
    assert brackets["top"] < result["top"] < result["bottom"] < brackets["bottom"]
