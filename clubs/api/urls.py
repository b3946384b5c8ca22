from django.urls import path

from . import views

urlpatterns = [
    path("clubs/", views.ClubsView.as_view()),
    path("clubs/join/", views.JoinView.as_view()),
    path("clubs/<uuid:pk>/", views.ClubView.as_view()),
    path("clubs/<uuid:pk>/leagues/", views.LeaguesView.as_view()),
    path("leagues/<uuid:pk>/", views.LeagueView.as_view()),
    path("leagues/<uuid:pk>/deals/<int:n>/", views.DealView.as_view()),
]
