"""Keeping the catalogues up with the source, checking them, and compiling them."""

import gettext
import os

import polib
import pytest

from core.catalogues import DOMAINS, catalogue_path, checking, compiling, extracting

pytestmark = pytest.mark.plain

RULES = {
    "de": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);",
}


def catalogue(language, *entries):
    made = polib.POFile()
    made.metadata = {
        "Language": language,
        "Plural-Forms": RULES[language],
        "Content-Type": "text/plain; charset=UTF-8",
    }
    made.extend(polib.POEntry(**entry) for entry in entries)
    return made


def faults(language, **entry):
    return [fault for _entry, fault in checking.faults(catalogue(language, entry))]


@pytest.mark.parametrize(
    ("english", "german", "expected"),
    [
        ("%(a)s beat %(b)s", "%(b)s verlor gegen %(a)s", []),
        ("Hello %(name)s", "", []),
        ("Hello %(name)s", "Hallo %(Name)s", ["lacks %(name)s", "adds %(Name)s"]),
        ("Hello %(name)s", "Hallo %(name)", ["lacks %(name)s", "has a bare %"]),
        ('<a href="%(url)s">Play</a>', '<a href="%(url)s">„Spielen“</a>', []),
        ("<b>Play</b>", "<b>Spielen", ["lacks </b>"]),
        ("Press Play", 'Drücke "Spielen"', ['has a bare "']),
        ("%(rate)s%% won", "%(rate)s %% gewonnen", []),
        ("%(rate)s%% won", "%(rate)s % gewonnen", ["has a bare %"]),
    ],
)
def test_a_translation_keeps_its_placeholders_and_tags(english, german, expected):
    assert faults("de", msgid=english, msgstr=german) == expected


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("de", ["Ein Zug", "%(n)s Züge"], []),
        ("de", ["%(n)s Zug", "%(n)s Züge"], []),
        ("de", ["Ein Zug", "Züge"], ["form 1 lacks %(n)s"]),
        ("de", ["Ein Zug", ""], ["needs 2 plural forms"]),
        ("fr", ["Un coup", "%(n)s coups"], ["form 0 lacks %(n)s"]),
        ("ru", ["%(n)s ход", "%(n)s хода"], ["needs 3 plural forms"]),
        ("ru", ["Один ход", "%(n)s хода", "%(n)s ходов"], ["form 0 lacks %(n)s"]),
    ],
)
def test_every_plural_form_is_there_and_can_show_its_number(language, forms, expected):
    entry = {"msgid": "One move", "msgid_plural": "%(n)s moves"}
    assert faults(language, **entry, msgstr_plural=dict(enumerate(forms))) == expected


def test_a_translation_lasts_only_as_long_as_its_english():
    source = catalogue("de", {"msgid": "Deal"}, {"msgid": "Undo it"}, {"msgid": "Hint"})
    old = catalogue(
        "de",
        {"msgid": "Undo", "msgstr": "Zurück"},
        {"msgid": "Deal", "msgstr": "Geben"},
        {"msgid": "Hint", "msgstr": "Tipp", "flags": ["fuzzy"]},
    )
    merged = extracting.merge(source, old)
    assert [(entry.msgid, entry.msgstr, entry.translated()) for entry in merged] == [
        ("Deal", "Geben", True),
        ("Undo it", "", False),
        ("Hint", "Tipp", False),
    ]


def test_a_changed_catalogue_is_compiled_again_whatever_its_date(settings, tmp_path):
    settings.LANGUAGES = [("en-gb", "English"), ("de", "Deutsch")]
    settings.CATALOGUES_DIR, settings.COMPILED_CATALOGUES_DIR = tmp_path / "po", tmp_path / "mo"
    for german in ("Geben", "Legen"):
        for domain in DOMAINS:
            path = catalogue_path(tmp_path / "po", "de", domain)
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue("de", {"msgid": "Deal", "msgstr": german}).save(path)
            os.utime(path, (0, 0))
        compiling.compile_changed()
        with (tmp_path / "mo/de/LC_MESSAGES/django.mo").open("rb") as compiled:
            assert gettext.GNUTranslations(compiled).gettext("Deal") == german
