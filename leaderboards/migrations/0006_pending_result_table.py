from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0005_form")]

    operations = [migrations.AlterModelTable(name="pendingresult", table=None)]
