from django.urls import path

from . import views

urlpatterns = [
    path("races/", views.home, name="races"),
    path("races/<slug:code>/", views.race, name="race"),
    path("races/<slug:code>/screen/", views.screen, name="race-screen"),
    path("races/<slug:code>/results/", views.results, name="race-results"),
    path("races/<slug:code>/results/<int:series>/", views.earlier_results, name="race-earlier"),
]
