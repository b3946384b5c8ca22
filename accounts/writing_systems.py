"""Writing systems, and the letters that pass for one another, from Unicode's data (UTS #39)."""

import unicodedata
from functools import cache

from confusable_homoglyphs import categories

#: These are written together, in Japanese and in Korean.
_TOGETHER = ({"HAN", "HIRAGANA", "KATAKANA"}, {"HAN", "HANGUL"})
#: Unicode gives Japanese's long-vowel mark to no script.
_LONG_VOWEL = "\u30fc"
#: Letters and marks with these in their names are blank, or imitate ordinary letters.
_DECEPTIVE = ("FILLER", "VARIATION SELECTOR", "INHERENT", "SMALL CAPITAL", "MODIFIER LETTER")


def script_of(character: str) -> str:
    return "KATAKANA" if character == _LONG_VOWEL else str(categories.alias(character))


def is_one_script(letters: str) -> bool:
    found = set(map(script_of, letters))
    if found & {"COMMON", "INHERITED", "Unknown"}:
        return False
    if any(word in unicodedata.name(each, "") for each in letters for word in _DECEPTIVE):
        return False
    return len(found) <= 1 or any(found <= group for group in _TOGETHER)


def prototype(character: str) -> str:
    """What stands for all the characters that look like this one. Cyrillic's er gives `p`."""
    return _prototypes().get(character, character)


@cache
def _prototypes() -> dict[str, str]:
    # A megabyte of JSON, which a site whose names are all ASCII never has to read.
    from confusable_homoglyphs.confusables import confusables_data

    def bare(text: str) -> str:
        return text.replace("\N{LEFT-TO-RIGHT MARK}", "")

    # The library lists each pair both ways, so a prototype is the end with the most partners.
    alike = {
        bare(one): [bare(each["c"]) for each in many] for one, many in confusables_data.items()
    }
    return {
        one: min([one, *others], key=lambda each: (-len(alike[each]), len(each) == 1, each))
        for one, others in alike.items()
    }
