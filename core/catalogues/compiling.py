"""Compiling the catalogues as each process starts, so that none is stale or needs `msgfmt`."""

import json
import os
from pathlib import Path

import polib
from django.conf import settings

from . import DOMAINS, catalogue_path, plural_rule, translated_languages


def compile_changed() -> None:
    """Each `.mo` has beside it the `.po` that it was made from, which shows if it is current."""
    for language in translated_languages():
        script = settings.COMPILED_CATALOGUES_DIR / "static" / "i18n" / f"{language}.js"
        for domain in DOMAINS:
            source = catalogue_path(settings.CATALOGUES_DIR, language, domain)
            copy = catalogue_path(settings.COMPILED_CATALOGUES_DIR, language, domain)
            text = source.read_bytes()
            if not (script.exists() and copy.exists() and copy.read_bytes() == text):
                # If this is interrupted, the next start must not take the copy for current.
                copy.unlink(missing_ok=True)
                catalogue = polib.pofile(source)
                _write(copy.with_suffix(".mo"), catalogue.to_binary())
                if domain == "djangojs":
                    _write(script, _as_script(catalogue).encode())
                _write(copy, text)


def _as_script(catalogue: polib.POFile) -> str:
    """For `lib/i18n.js`. As a static file, it is hashed, compressed and cached for good."""
    forms = {
        entry.msgid_with_context: [text for _, text in sorted(entry.msgstr_plural.items())]
        or [entry.msgstr]
        for entry in catalogue.translated_entries()
    }
    data = json.dumps(forms, ensure_ascii=False, separators=(",", ":"))
    return f"globalThis.catalogue={{plural:(n)=>{plural_rule(catalogue)},forms:{data}}};\n"


def _write(path: Path, content: bytes) -> None:
    """Atomically, since several processes may start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)
