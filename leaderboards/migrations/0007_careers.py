import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_time_zone"),
        ("leaderboards", "0006_pending_result_table"),
    ]

    operations = [
        migrations.CreateModel(
            name="Career",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("experience", models.PositiveBigIntegerField(default=0)),
                ("figures", models.JSONField(default=dict)),
                ("earned", models.JSONField(default=dict)),
                ("win_runs", models.JSONField(default=dict)),
                ("day_runs", models.JSONField(default=dict)),
                ("quest_days", models.JSONField(default=dict)),
                ("latest_id", models.UUIDField()),
                ("latest_at", models.DateTimeField()),
                ("latest_experience", models.PositiveIntegerField(default=0)),
                ("latest_earned", models.JSONField(default=list)),
            ],
        ),
    ]
