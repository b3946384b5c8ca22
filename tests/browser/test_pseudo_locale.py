"""The site in a pseudo-locale, where every marked text is its English in Cyrillic letters.

It is made from the source, so any Latin letters that are left were never marked for translation.
"""

import re
import shutil
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from core.catalogues import catalogue_path
from core.catalogues.extracting import extract
from tests.support.decks import seeded
from tests.support.needs import missing
from tests.support.reader import ANYONES_PAGES, Reader
from tests.support.server import Server

LETTERS = "абцдефгхийклмнопщрстувшжыз"
CYRILLIC = str.maketrans(ascii_letters, LETTERS + LETTERS.upper())
NOT_TEXT = re.compile(r"(<[^>]*>|&\w+;|%\(\w+\)[sd]|%[sd]|\{\w*\})")


def disguise(message):
    pieces = NOT_TEXT.split(message)
    pieces[::2] = (text.translate(CYRILLIC) for text in pieces[::2])
    return "".join(pieces)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not shutil.which("xgettext"):
        missing("GNU gettext, for the pseudo-locale,")
    folder = tmp_path_factory.mktemp("pseudo-locale")
    for domain, catalogue in extract().items():
        catalogue.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: disguise(entry.msgid), 1: disguise(entry.msgid_plural)}
            else:
                entry.msgstr = disguise(entry.msgid)
        path = catalogue_path(folder, "ru", domain)
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save(path)
    settings = "tests.support.pseudo_settings"
    with Server(DJANGO_SETTINGS_MODULE=settings, PSEUDO_LOCALE_DIR=str(folder)) as running:
        yield running


def test_nothing_on_the_pages_or_the_table_is_unmarked(visitor):
    reader = Reader(visitor)
    table = reader.arrive()
    for path in ANYONES_PAGES.split():
        assert table.page.goto(path).ok, path
    table.deal("spider-2", seeded("spider-2", 0)).board.focus()
    table.press("1", "2", "Escape", "2", "3")
    expect(table.notice).to_be_visible()
    table.press("Escape", "d", "h")
    expect(table.board.locator(".hinted").first).to_be_visible()
    expect(table.page.locator("#hint")).to_have_text("Хинт")
    assert not (faults := reader.faults()), faults

    table.notice.evaluate("notice => notice.append('Unmarked')")
    assert reader.faults().endswith(": Unmarked")
