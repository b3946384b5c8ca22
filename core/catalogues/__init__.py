"""The `.po` files in `locale/`: keeping them up with the source, checking and compiling them."""

from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation import to_locale

#: Python and templates, and JavaScript.
DOMAINS = ("django", "djangojs")


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def plural_rule(catalogue: polib.POFile) -> str:
    """The expression in C, and so in JavaScript, that chooses a form for `n`."""
    return catalogue.metadata["Plural-Forms"].rpartition("plural=")[2].strip(" ;")


def catalogue_path(root: Path, language: str, domain: str) -> Path:
    return root / to_locale(language) / "LC_MESSAGES" / f"{domain}.po"
