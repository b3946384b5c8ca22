import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_streak_index"),
        ("leaderboards", "0008_count_careers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RatedGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("awaited_until", models.DateTimeField(null=True)),
                ("claimed_until", models.DateTimeField(null=True)),
                ("is_played", models.BooleanField(default=False)),
                ("stored_rivals", models.JSONField(default=list)),
                ("lines", models.JSONField(default=dict)),
                ("progress", models.PositiveSmallIntegerField(null=True)),
                ("turned_up", models.PositiveSmallIntegerField(null=True)),
                ("is_played_out", models.BooleanField(default=False)),
                ("rating_before", models.FloatField(null=True)),
                ("rating_after", models.FloatField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_played", False)),
                        fields=["awaited_until"],
                        name="rated_game_unplayed",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.FloatField(default=1500)),
                ("deviation", models.FloatField(default=350)),
                ("volatility", models.FloatField(default=0.06)),
                ("rated_at", models.DateTimeField(blank=True, null=True)),
                ("variant", models.CharField(max_length=32)),
                ("games", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "variant"), name="one_rating_a_variant"
                    )
                ],
            },
        ),
    ]
