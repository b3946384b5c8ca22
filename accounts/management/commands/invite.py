from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts import invitations
from core.api.errors import Problem


class Command(BaseCommand):
    help = "Print a link with which to sign up, on a site that is by invitation."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("note", nargs="?", default="", help="whom it is for")
        parser.add_argument("--uses", type=int, default=1, help="how many may sign up with it")
        parser.add_argument(
            "--days", type=int, default=invitations.USUAL_DAYS, help="how long it lasts"
        )
        parser.add_argument("--revoke", metavar="LINK", help="end this invitation instead")

    def handle(self, *, note: str, uses: int, days: int, revoke: str | None, **_: Any) -> None:
        if revoke is not None:
            if not invitations.revoke(code=revoke.strip("/ ").rpartition("/")[2]):
                raise CommandError("There is no such invitation.")
            return
        try:
            code = invitations.create(by=None, note=note, uses=uses, days=days)
        except Problem as problem:
            raise CommandError(problem.detail) from problem
        self.stdout.write(settings.PUBLIC_URL + invitations.path_of(code))
