"""Finding the marked text in the source, and bringing a catalogue into line with it."""

import copy
import gettext
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings

from . import DOMAINS, plural_rule

_HEADER = {
    "Project-Id-Version": "Spinneret",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def extract() -> dict[str, polib.POFile]:
    """Each domain's messages, from Django's `makemessages`, which needs GNU gettext."""
    root: Path = settings.ASSETS_DIR
    apps = {app.partition(".")[0] for app in settings.INSTALLED_APPS}
    unwanted = shutil.ignore_patterns("__pycache__", "migrations", "*.npz")
    # Without the settings, `makemessages` writes only to the `locale` in its working folder.
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "django", "makemessages", "--all", "--keep-pot"]
    # In a copy, because it puts temporary files beside the source.
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "locale").mkdir()
        for part in (*apps, "templates", "static/js"):
            if (root / part).is_dir():
                shutil.copytree(root / part, folder / part, ignore=unwanted)
        for domain in DOMAINS:
            arguments = [*command, "--add-location=file", "--domain", domain]
            subprocess.run(arguments, cwd=folder, env=environment, check=True)  # noqa: S603
        return {domain: polib.pofile(folder / "locale" / f"{domain}.pot") for domain in DOMAINS}


def plural_forms(catalogue: polib.POFile) -> list[list[int]]:
    """For each plural form, the counts up to 200 that choose it."""
    number = catalogue.metadata["Plural-Forms"].partition(";")[0]
    choose = gettext.c2py(plural_rule(catalogue))
    forms = range(int(number.partition("=")[2]))
    return [[count for count in range(201) if choose(count) == form] for form in forms]


def merge(source: polib.POFile, old: polib.POFile) -> polib.POFile:
    """The source's messages, with the old translation of each whose English has not changed.

    Unlike `msgmerge`, this makes no guesses and writes no date, so a diff holds only real changes.
    """
    known = {_key(entry): entry for entry in old if not entry.obsolete}
    forms = len(plural_forms(old))
    merged = polib.POFile(wrapwidth=0)
    merged.header = old.header
    merged.metadata = _HEADER | {key: old.metadata[key] for key in ("Language", "Plural-Forms")}
    for entry in map(copy.deepcopy, source):
        entry.occurrences = [(path, "") for path, _line in entry.occurrences[:3]]
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(forms), "")
        if before := known.get(_key(entry)):
            entry.msgstr, entry.msgstr_plural = before.msgstr, before.msgstr_plural
            entry.tcomment = before.tcomment
            if before.fuzzy:
                entry.flags.insert(0, "fuzzy")
        merged.append(entry)
    return merged


def _key(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural
