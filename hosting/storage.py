"""Static files: hashed, compressed, and collected only when they have changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# These are for the browsable API, which the site does not serve.
UNUSED = ["rest_framework"]


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also points ES module imports at the hashed names.

    Django's own patterns for this would rewrite JSDoc's `@import` comments too, where types refer
    to one another in circles. Those comments have no semicolon, which tells them apart.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        (
            "*.js",
            (
                (r'(?P<matched>from "(?P<url>\.[^"]+\.js)";)', 'from "%(url)s";'),
                (r'(?P<matched>await import\("(?P<url>\.[^"]+\.js)"\))', 'await import("%(url)s")'),
            ),
        ),
    )
    # Each pass settles one more level of imports.
    max_post_process_passes = 12
    keep_intermediate_files = False

    def compress_files(self, paths: Iterable[str]) -> Any:
        # Few people fetch the admin's files, and compressing them would delay the first start.
        return super().compress_files([path for path in paths if not path.startswith("admin/")])


def collect_if_changed() -> None:
    """Collect the static files, unless these very files are what was collected last."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())

    root = Path(settings.STATIC_ROOT)
    stamp = root.with_suffix(".sha256")
    if root.is_dir() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    call_command(
        "collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0
    )
    stamp.write_text(digest.hexdigest())
