from django.urls import path

from . import views

urlpatterns = [
    path("", views.sign_in, name="card"),
    path("again/", views.prove, name="card-proof"),
    path("who/", views.who, name="who-is-playing"),
    path("take-off/", views.take_off, name="take-off-device"),
]
