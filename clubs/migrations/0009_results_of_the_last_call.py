"""A club knows only of the last room to which it was called. Keep that room's results."""

from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations


def keep_results(apps: Any, schema_editor: Any) -> None:
    for club in apps.get_model("clubs", "Club").objects.exclude(race=None):
        race = club.race
        club.rooms.add(race)
        played = race.all_rounds.filter(is_void=False, entries__game__undo_seq__gt=0)
        closed = played.exclude(finished_at=None).order_by("finished_at")
        for series, when in closed.values_list("series", "finished_at"):
            facts = {
                "variant": race.variant,
                "played_on": when.astimezone(ZoneInfo(club.time_zone)).date(),
            }
            club.race_results.get_or_create(race=race, series=series, defaults=facts)
        race.is_kept = closed.exists()
        race.save(update_fields=["is_kept"])


class Migration(migrations.Migration):
    dependencies = [("clubs", "0008_notice_and_races")]

    operations = [migrations.RunPython(keep_results, migrations.RunPython.noop)]
