from django.urls import path
from django.views.generic import TemplateView

from .views import table

urlpatterns = [
    path("", table.home, name="home"),
    path("games/<uuid:game_id>/", table.game, name="game"),
    path("games/<uuid:game_id>/replay/", table.game, name="replay"),
    path("history/", table.home, name="history"),
    path("daily/", table.home, name="daily"),
    path("daily/<variant:variant>/", table.home, name="daily-table"),
    path(
        "how-to-play/",
        TemplateView.as_view(template_name="games/how_to_play.html"),
        name="how-to-play",
    ),
]
