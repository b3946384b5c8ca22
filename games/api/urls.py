from django.urls import path

from . import actions, entrances, offline, replay, views

urlpatterns = [
    # First, because most requests are moves, and patterns are tried in order.
    path("games/<uuid:id>/actions/", actions.ActionsView.as_view()),
    path("variants/", views.VariantsView.as_view()),
    path("variants/<variant:variant>/", views.VariantView.as_view()),
    path("variants/<variant:variant>/saved/", entrances.SavedGameView.as_view()),
    path("lesson/", entrances.LessonView.as_view()),
    path("offline-games/", offline.OfflineGamesView.as_view()),
    path("games/", views.GamesView.as_view()),
    path("games/<uuid:id>/", views.GameView.as_view()),
    path("games/<uuid:id>/hint/", views.HintView.as_view()),
    path("games/<uuid:id>/restart/", views.RestartView.as_view()),
    path("games/<uuid:id>/clock/", views.ClockView.as_view()),
    path("games/<uuid:id>/log/", replay.LogView.as_view()),
    path("games/<uuid:id>/replay/", replay.ReplayView.as_view()),
    path("daily/<variant:variant>/", views.DailyView.as_view()),
    path("daily/<variant:variant>/<day:day>/", views.PastDailyView.as_view()),
]
