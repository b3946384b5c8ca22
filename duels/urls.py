from django.urls import path

from . import views

urlpatterns = [
    path("duels/", views.home, name="duels"),
    path("duels/email/choose/", views.choose_email, name="duel-email"),
    path("duels/email/stop/<slug:token>/", views.unsubscribe, name="duel-unsubscribe"),
    path("duels/<slug:code>/", views.duel, name="duel"),
    path("duels/<slug:code>/summary/", views.summary, name="duel-summary"),
    path("duels/<slug:code>/replays/", views.side_by_side, name="duel-replays"),
    path("players/", views.find_players, name="find-players"),
    path("players/<str:name>/block/", views.block, name="block"),
]
