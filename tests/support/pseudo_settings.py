"""Settings for a server whose only other language is the pseudo-locale, under Russian's code."""

import os
from pathlib import Path

from config.settings import *  # noqa: F403
from config.settings import ASSETS_DIR, DATA_DIR

LANGUAGES = [("en-gb", "English"), ("ru", "Русский")]
CATALOGUES_DIR = Path(os.environ["PSEUDO_LOCALE_DIR"])
COMPILED_CATALOGUES_DIR = DATA_DIR / "locale"
LOCALE_PATHS = [COMPILED_CATALOGUES_DIR]
STATICFILES_DIRS = [ASSETS_DIR / "static", COMPILED_CATALOGUES_DIR / "static"]
