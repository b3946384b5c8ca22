from typing import Any

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from accounts.management.naming import account_named
from accounts.models import User
from accounts.reset_links import reset_path


class Command(BaseCommand):
    help = "Print a link that resets an account's password. It works once, within three days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")
        parser.add_argument(
            "--confirm-email", action="store_true", help="confirm its new address instead"
        )

    def handle(self, *args: Any, name: str, confirm_email: bool, **options: Any) -> None:
        player = account_named(name)
        path = _confirmation(player) if confirm_email else reset_path(player)
        self.stdout.write(settings.PUBLIC_URL + path)


def _confirmation(player: User) -> str:
    if not (address := EmailAddress.objects.filter(user=player, verified=False).last()):
        raise CommandError(f"{player.username} has no address that is waiting to be confirmed.")
    return reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
