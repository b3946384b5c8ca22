from django.urls import path

from . import views
from .learning import views as learning

urlpatterns = [
    path("position/", views.position, name="position"),
    path("learn/", learning.learn, name="learn"),
    path("learn/mistakes/", learning.next_mistake, name="mistakes"),
    path("learn/course/<slug:slug>/", learning.lesson, name="course-lesson"),
    path("learn/course/<slug:slug>/<int:number>/", learning.lesson, name="course-position"),
]
