import shutil
from typing import Any

import polib
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from core.catalogues import catalogue_path, checking, extracting, translated_languages


class Command(BaseCommand):
    help = "In a checkout, bring the .po files up to date with the source, and check them."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("languages", nargs="*", help="such as de. All, if none is given.")
        parser.add_argument("--check", action="store_true", help="check, and write nothing")

    def handle(self, *args: Any, languages: list[str], check: bool, **options: Any) -> None:
        known = translated_languages()
        if unknown := set(languages) - set(known):
            raise CommandError(f"{min(unknown)} is not one of {', '.join(known)}.")
        if not shutil.which("xgettext"):
            raise CommandError("This needs GNU gettext, to find the text in the source.")
        sources, faults = extracting.extract(), 0
        for language in languages or known:
            for domain, source in sources.items():
                path = catalogue_path(settings.CATALOGUES_DIR, language, domain)
                catalogue = extracting.merge(source, polib.pofile(path))
                if not check:
                    catalogue.save(str(path))
                faults += self._report(f"{language}/{path.name}", catalogue, listing=check)
        if faults:
            raise CommandError(f"Faults in the translations: {faults}.")

    def _report(self, name: str, catalogue: polib.POFile, *, listing: bool) -> int:
        """Returns the number of faults. An untranslated message is not one: it shows in English."""
        waiting = [entry for entry in catalogue if not entry.translated()]
        self.stdout.write(f"{name}: {len(waiting)} of {len(catalogue)} untranslated")
        if listing and len(waiting) < len(catalogue):
            for entry in waiting:
                self.stdout.write(f"  {entry.msgid!r}")
        faults = list(checking.faults(catalogue))
        for entry, fault in faults:
            self.stderr.write(f"{name}: the translation of {entry.msgid!r} {fault}")
        return len(faults)
