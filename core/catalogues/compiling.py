"""Compiling the catalogues as each process starts, so that none is stale or needs `msgfmt`."""

import os
from pathlib import Path

import polib
from django.conf import settings

from . import DOMAINS, catalogue_path, translated_languages


def compile_changed() -> None:
    """Each `.mo` has beside it the `.po` that it was made from, which shows if it is current."""
    for language in translated_languages():
        for domain in DOMAINS:
            source = catalogue_path(settings.CATALOGUES_DIR, language, domain)
            copy = catalogue_path(settings.COMPILED_CATALOGUES_DIR, language, domain)
            text = source.read_bytes()
            if not (copy.exists() and copy.read_bytes() == text):
                # If this is interrupted, the next start must not take the copy for current.
                copy.unlink(missing_ok=True)
                _write(copy.with_suffix(".mo"), polib.pofile(source).to_binary())
                _write(copy, text)


def _write(path: Path, content: bytes) -> None:
    """Atomically, since several processes may start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)
