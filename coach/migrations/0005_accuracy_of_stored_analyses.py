from typing import Any

from django.db import migrations

from games.expert import Step
from games.expert.accuracy import accuracy

#: What an earlier release did not record of a mistake.
_UNRECORDED = {"slight": False, "played": [], "gains": {}}


def complete(apps: Any, schema_editor: Any) -> None:
    analyses = apps.get_model("coach", "Analysis").objects.using(schema_editor.connection.alias)
    for key in list(analyses.values_list("pk", flat=True)):
        stored = analyses.get(pk=key)
        steps = [
            Step(seq=seq, chance=chance, given_away=lost, luck=luck, undone=undone)
            for seq, (chance, lost, luck, undone) in enumerate(stored.steps)
        ]
        mistakes = [_UNRECORDED | mistake for mistake in stored.mistakes]
        analyses.filter(pk=key).update(accuracy=accuracy(steps), mistakes=mistakes)


class Migration(migrations.Migration):
    dependencies = [("coach", "0004_accuracy_and_board")]

    operations = [migrations.RunPython(complete, migrations.RunPython.noop)]
