"""Static files: hashed, minified, compressed, and collected only when they have changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import rjsmin
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

#: DRF's browsable API, and the parts of drf-spectacular-sidecar that /api/ has no use for.
UNUSED = ["rest_framework", "redoc", "swagger-ui-*.map", "oauth2-*"]
#: Few people fetch these, and compressing them would delay the first start by many seconds.
UNCOMPRESSED = ("admin/", "drf_spectacular_sidecar/")


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also points ES module imports at the hashed names.

    Django's own patterns for this would rewrite JSDoc's `@import` comments too, where types refer
    to one another in circles. Those comments have no semicolon, or say `typeof`, which tells them
    apart.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        (
            "*.js",
            (
                (r'(?P<matched>from "(?P<url>\.[^"]+\.js)";)', 'from "%(url)s";'),
                (r'(?P<matched>import "(?P<url>\.[^"]+\.js)";)', 'import "%(url)s";'),
                (r'(?P<matched>(?<!typeof )import\("(?P<url>\.[^"]+\.js)"\))', 'import("%(url)s")'),
            ),
        ),
    )
    # Each pass settles one more level of imports.
    max_post_process_passes = 12
    keep_intermediate_files = False

    def _save(self, name: str, content: "File[bytes]") -> Any:
        # Comments and indentation would be a fifth of a first visit.
        if name.startswith("js/") and not settings.RELOADING:
            content = ContentFile(rjsmin.jsmin(b"".join(content.chunks())))
        return super()._save(name, content)

    def compress_files(self, paths: Iterable[str]) -> Any:
        wanted = [] if settings.RELOADING else [p for p in paths if not p.startswith(UNCOMPRESSED)]
        return super().compress_files(wanted)


def collect_if_changed() -> None:
    """Collect the static files, unless these very files are what was collected last."""
    digest = hashlib.sha256(b"uncompressed" if settings.RELOADING else b"")
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())

    root = Path(settings.STATIC_ROOT)
    stamp = root.with_suffix(".sha256")
    if root.is_dir() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    # If this is interrupted, the next start must not take the folder for complete.
    stamp.unlink(missing_ok=True)
    call_command(
        "collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0
    )
    stamp.write_text(digest.hexdigest())
