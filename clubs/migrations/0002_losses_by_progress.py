from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial")]

    operations = [
        # Every week that has opened keeps the rule that it opened with.
        migrations.AddField("week", "losses_by_score", models.BooleanField(default=True)),
        migrations.AlterField("week", "losses_by_score", models.BooleanField(default=False)),
    ]
