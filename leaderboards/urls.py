from django.urls import path

from .views import board, duellists, form, profile, report, rival, same_deal, today, together

urlpatterns = [
    path("daily/", today.today, name="daily"),
    path("together/", together.together, name="together"),
    path("leaderboards/", board.own_level, name="leaderboards"),
    path("leaderboards/duels/", duellists.leaderboard, name="duel-leaderboard"),
    path("leaderboards/<variant:variant>/", board.leaderboard, name="leaderboard"),
    path("leaderboards/<variant:variant>/form/", form.leaderboard, name="form-board"),
    path("profile/", profile.own, name="my-profile"),
    path("players/<str:username>/", profile.named, name="profile"),
    path("players/<str:username>/follow/", profile.follow, name="follow"),
    path("report/", report.report, name="report"),
    path("games/<uuid:game_id>/same-deal/", same_deal.same_deal, name="same-deal"),
    path("games/<uuid:game_id>/rivals/<slug:strength>/", rival.replay, name="rival-replay"),
]
