from collections import defaultdict
from typing import Any

from django.db import migrations


def record_finished_races(apps: Any, schema_editor: Any) -> None:
    """Each series that has ended gets its record, from the games that were played in it."""
    Race, Entry, Finisher = (
        apps.get_model("races", name) for name in ("Race", "Entry", "Finisher")
    )
    for race in Race.objects.exclude(series=1, state__in=["waiting", "running", "between"]):
        last = race.series - (race.state != "finished")
        kept = defaultdict(list)
        entries = Entry.objects.filter(round__race=race, round__series__lte=last)
        for entry in entries.select_related("round", "game"):
            kept[entry.round.series, entry.racer_id].append(_attempt(entry))
        racers = race.racers.exclude(state="removed").select_related("player")
        Finisher.objects.bulk_create(
            Finisher(
                race=race,
                series=series,
                number=racer.number,
                player=racer.player,
                nickname=racer.nickname,
                state=_state(racer),
                is_banned=not racer.player.is_active,
                attempts=kept[series, racer.pk],
            )
            for racer in racers
            for series in range(1, last + 1)
            if kept[series, racer.pk] or series == race.series
        )


def _state(racer: Any) -> str:
    if racer.state != "seated":
        return "left"
    return "watching" if racer.watching else "waiting"


def _attempt(entry: Any) -> dict[str, Any]:
    game = entry.game
    attempt = {
        "game_id": str(game.pk),
        "status": game.status,
        "milliseconds": game.milliseconds,
        "too_fast": game.too_fast,
        "played": game.undo_seq > 0,
        "progress": entry.progress,
        "turned_up": entry.turned_up,
    }
    return {"round": entry.round.number, "struck": game.struck, "attempt": attempt}


class Migration(migrations.Migration):
    dependencies = [("races", "0002_finishers"), ("games", "0007_fair_results")]

    operations = [migrations.RunPython(record_finished_races, migrations.RunPython.noop)]
