from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0009_results_of_the_last_call")]

    operations = [
        migrations.AddField("week", "bots", models.JSONField(default=list, editable=False)),
    ]
