from django.urls import path

from .views import table, today

urlpatterns = [
    path("today/", today.today, name="today"),
    path("today/<day:day>/", today.today, name="quest-day"),
    path("quests/<day:day>/<int:number>/", table.quest, name="quest"),
    path("quests/<day:day>/<int:number>/how/", table.line, name="quest-line"),
]
