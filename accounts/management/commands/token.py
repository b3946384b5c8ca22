from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts import tokens
from accounts.management.naming import account_named
from core.api.errors import Problem


class Command(BaseCommand):
    help = "Print a new token for an account. Playing with it marks the account as a bot, for good."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        player = account_named(name)
        try:
            self.stdout.write(tokens.create(player=player))
        except Problem as problem:
            raise CommandError(problem.detail) from problem
        if not player.is_bot:
            self.stderr.write(
                f"Once this token plays, {player.username} is marked as a bot, and is ranked only "
                "among bots. That cannot be undone."
            )
