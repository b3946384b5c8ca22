from django.urls import path

from . import views

urlpatterns = [
    path("", views.page, name="owner"),
    path("start/", views.start, name="owner-start"),
    path("invitations/", views.invite, name="owner-invitations"),
    path("member/", views.member, name="owner-member"),
    path("mail/", views.try_mail, name="owner-mail"),
]
