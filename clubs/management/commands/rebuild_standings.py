from typing import Any

from django.core.management.base import BaseCommand

from ...models import Week
from ...services import standings


class Command(BaseCommand):
    help = "Work out every closed week of every league again, from its games."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Weeks scored: {standings.score_all(Week.objects.all())}.")
