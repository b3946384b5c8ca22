from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("duels", "0003_terms"),
    ]

    operations = [
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("until", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AlterField(
            model_name="duel",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cleared", "Cleared"),
                    ("time", "Time"),
                    ("resigned", "Resigned"),
                    ("withdrawn", "Withdrawn"),
                    ("declined", "Declined"),
                    ("expired", "Expired"),
                    ("paired", "Paired"),
                    ("missed", "Missed"),
                    ("forfeit", "Forfeit"),
                    ("displaced", "Displaced"),
                    ("too_fast", "Too Fast"),
                    ("outage", "Outage"),
                ],
                max_length=9,
            ),
        ),
        migrations.AlterField(
            model_name="duel",
            name="unrated_because",
            field=models.CharField(
                blank=True,
                choices=[
                    ("computer", "Computer"),
                    ("terms", "Terms"),
                    ("guest", "Guest"),
                    ("not_agreed", "Not Agreed"),
                    ("pair_limit", "Pair Limit"),
                    ("unplayed", "Unplayed"),
                    ("too_fast", "Too Fast"),
                    ("forfeit", "Forfeit"),
                    ("outage", "Outage"),
                ],
                default="",
                max_length=10,
            ),
        ),
    ]
