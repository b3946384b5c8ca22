from django.urls import path
from django.views.generic import TemplateView

from .views import table

urlpatterns = [
    path("", table.home, name="home"),
    path("games/<uuid:game_id>/", table.game, name="game"),
    path(
        "how-to-play/",
        TemplateView.as_view(template_name="games/how_to_play.html"),
        name="how-to-play",
    ),
]
