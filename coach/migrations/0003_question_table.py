from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("coach", "0002_analyses")]

    operations = [migrations.AlterModelTable(name="question", table=None)]
