"""The manual's links lead somewhere, and it lists every public name of the engine."""

import re
from pathlib import Path

import pytest

from equity import engine

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_every_public_name_of_the_engine_is_listed():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in engine.__all__ if not re.search(rf"`{name}\b", manual)] == []
