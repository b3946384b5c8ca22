from django.urls import path

from . import views

urlpatterns = [
    path("puzzles/", views.next_puzzle, name="puzzles"),
    path("puzzles/daily/", views.daily, name="daily-puzzle"),
    path("puzzles/<int:number>/", views.numbered, name="puzzle"),
]
