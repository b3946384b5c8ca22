from django.urls import path

from .views import board, duellists, profile

urlpatterns = [
    path("leaderboards/", board.own_level, name="leaderboards"),
    path("leaderboards/duels/", duellists.leaderboard, name="duel-leaderboard"),
    path("leaderboards/<variant:variant>/", board.leaderboard, name="leaderboard"),
    path("profile/", profile.own, name="my-profile"),
    path("players/<str:username>/", profile.named, name="profile"),
    path("players/<str:username>/follow/", profile.follow, name="follow"),
]
