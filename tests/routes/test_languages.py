"""What a program reads is the same in every language."""

import json
import re

import pytest

from .table import ROWS

#: The fields that hold words for a person.
WORDS = re.compile(
    r"""\w+\.detail | inbox\.notices\.text | variants\.name
    | (achievements|players)\.(level\.title|latest\.text|achievements\.(name|description))
    | games\.(rivals\.(title|level|text)|feat\.(text|boast)|note)
    | quests\.quests\.(name|text)
    | variants\.tables\..*(rule|empty|blocked|spent|refusal)""",
    re.VERBOSE,
)
DOWNLOADS = (".csv", ".xlsx", "data.json")


def differences(english, german, path=""):
    if isinstance(english, dict) and isinstance(german, dict) and english.keys() == german.keys():
        for key in english:
            yield from differences(english[key], german[key], f"{path}.{key}")
    elif isinstance(english, list) and isinstance(german, list) and len(english) == len(german):
        for pair in zip(english, german, strict=True):
            yield from differences(*pair, path)
    elif english != german:
        yield path


@pytest.mark.once
def test_only_words_for_people_follow_the_language(world):
    def read(caller, row, language):
        world.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        outcome = world.ask(caller, row)
        return outcome.text.removeprefix(f"{outcome.response.headers} ")

    translated = set()
    for row in (row for row in ROWS if row.method == "GET"):
        for caller in ("guest", "owner"):
            if row.path.endswith(DOWNLOADS):
                assert read(caller, row, "de") == read(caller, row, "en"), row
            elif row.path.startswith("/api/v1/") and "schema" not in row.path:
                replies = (json.loads(read(caller, row, each)) for each in ("en", "de"))
                for path in differences(*replies):
                    translated.add(f"{row.path.split('/')[3]}{path}")
    assert "variants.name" in translated
    assert {path for path in translated if not WORDS.fullmatch(path)} == set()
