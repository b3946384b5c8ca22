from django.urls import path
from django.views.generic import TemplateView

from .views import daily, history, own_deal, table

urlpatterns = [
    path("", table.home, name="home"),
    path("games/<uuid:game_id>/", table.game, name="game"),
    path("games/<uuid:game_id>/replay/", history.replay, name="replay"),
    path("games/<uuid:game_id>/same-deal/", history.same_deal, name="same-deal"),
    path("history/", history.history, name="history"),
    path("history.csv", history.history_csv, name="history-csv"),
    path("own-deal/", own_deal.own_deal, name="own-deal"),
    path("daily/", daily.today, name="daily"),
    path("daily/<variant:variant>/", daily.table, name="daily-table"),
    path("daily/<variant:variant>/archive/", daily.archive, name="daily-archive"),
    path("daily/<variant:variant>/<day:day>/", daily.past_table, name="past-daily"),
    path(
        "how-to-play/",
        TemplateView.as_view(template_name="games/how_to_play.html"),
        name="how-to-play",
    ),
]
