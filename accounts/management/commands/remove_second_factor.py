from typing import Any

from django.core.management import BaseCommand, CommandParser

from accounts import second_factor
from accounts.management.naming import account_named


class Command(BaseCommand):
    help = "Remove an account's passkeys, authenticator app and recovery codes, if they are lost."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.stdout.write(f"Removed: {second_factor.remove(player=account_named(name))}.")
