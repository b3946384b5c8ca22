from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0003_reports_and_comparisons")]

    # The model is renamed, and keeps its table.
    operations = [
        migrations.AlterModelTable("Arrear", "leaderboards_arrear"),
        migrations.RenameModel("Arrear", "PendingResult"),
    ]
