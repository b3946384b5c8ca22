from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_open_dailies"),
    ]

    # The table stays as it is. Only the app that owns it changes.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel(
                    name="Question",
                ),
            ]
        )
    ]
