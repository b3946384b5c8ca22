"""Settings for a server that also speaks the pseudo-locale. Its deals are rigged, for the duels."""

import os
from pathlib import Path

from tests.support.rigged import *  # noqa: F403

LOCALE_PATHS = [Path(os.environ["PSEUDO_LOCALE_PATH"])]
