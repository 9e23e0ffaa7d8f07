"""The French catalogue is complete, current and compiled. `make messages` brings it in step."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).parents[2]
CATALOGUE = Path("pokerlab/locale/fr/LC_MESSAGES/django.po")
# What a translation must keep: placeholders of Python and of scripts, and tags.
FIXED_PARTS = re.compile(r"%\(\w+\)[sd]|\{\w+\}|</?(?:a|strong|em|code|kbd)\b")


def messages(catalogue):
    return {(e.msgctxt, e.msgid): e.msgstr or dict(e.msgstr_plural) for e in catalogue}


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(ROOT / CATALOGUE)


def test_the_catalogue_holds_exactly_the_messages_of_the_source(catalogue, tmp_path):
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install gettext to run this test.")
    for folder in ("pokerlab", "dealer", "equity", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    subprocess.run([sys.executable, "manage.py", "update_messages"], cwd=tmp_path, check=True)
    assert messages(polib.pofile(tmp_path / CATALOGUE)) == messages(catalogue)


def test_every_message_is_translated(catalogue):
    assert len(catalogue) > 0
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_the_compiled_catalogue_is_current(catalogue):
    assert messages(polib.mofile(ROOT / CATALOGUE.with_suffix(".mo"))) == messages(catalogue)


def test_translations_keep_their_placeholders_and_tags(catalogue):
    def parts(text):
        return set(FIXED_PARTS.findall(text))

    pairs = [(e.msgid_plural or e.msgid, e.msgstr or e.msgstr_plural[1]) for e in catalogue]
    assert [english for english, french in pairs if parts(english) != parts(french)] == []


def test_french_punctuation_cannot_start_a_line(catalogue):
    texts = [text for entry in catalogue for text in (entry.msgstr, *entry.msgstr_plural.values())]
    assert [text for text in texts if re.search(r" [:;?!»]|« ", text)] == []
