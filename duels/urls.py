from django.urls import path

from . import views

urlpatterns = [
    path("duels/", views.home, name="duels"),
    path("duels/<slug:code>/", views.duel, name="duel"),
    path("duels/<slug:code>/summary/", views.summary, name="duel-summary"),
    path("players/", views.find_players, name="find-players"),
    path("players/<str:name>/block/", views.block, name="block"),
]
