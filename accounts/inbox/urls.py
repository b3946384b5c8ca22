from django.urls import path

from . import views

urlpatterns = [
    path("", views.page, name="inbox"),
    path("list/", views.listing, name="inbox-list"),
]
