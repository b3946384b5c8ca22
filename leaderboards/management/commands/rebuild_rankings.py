from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from accounts.models import User

from ...services.rebuild import rebuild


class Command(BaseCommand):
    help = "Work out rankings, statistics, levels and achievements again. The site can stay up."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        total = User.objects.count()
        with tqdm(desc="Ranking", total=total, unit=" players", disable=not verbosity) as bar:
            rebuild(progress=bar.update)
