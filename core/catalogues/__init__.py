"""The `.po` files in `locale/`: keeping them up with the source, checking and compiling them."""

from pathlib import Path

from django.conf import settings
from django.utils.translation import to_locale

#: Python and templates, and JavaScript.
DOMAINS = ("django", "djangojs")


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def catalogue_path(root: Path, language: str, domain: str) -> Path:
    return root / to_locale(language) / "LC_MESSAGES" / f"{domain}.po"
