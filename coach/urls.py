from django.urls import path

from . import views

urlpatterns = [path("position/", views.position, name="position")]
