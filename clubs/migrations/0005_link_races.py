from typing import Any

from django.db import migrations


def link_races(apps: Any, schema_editor: Any) -> None:
    races = apps.get_model("races", "Race").objects
    for club in apps.get_model("clubs", "Club").objects.exclude(race_address=""):
        club.race = races.filter(code=club.race_address.split("/")[-2]).first()
        club.save(update_fields=["race"])


class Migration(migrations.Migration):
    """On its own, since PostgreSQL alters no table whose rows have checks pending."""

    dependencies = [("clubs", "0004_called_race")]

    operations = [migrations.RunPython(link_races, migrations.RunPython.noop)]
