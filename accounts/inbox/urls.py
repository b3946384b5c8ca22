from django.urls import path

from . import views

urlpatterns = [
    path("", views.page, name="inbox"),
    path("list/", views.page, {"template": "inbox/parts/list.html"}, name="inbox-list"),
]
