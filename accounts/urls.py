from allauth.socialaccount import views as provider_views
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import TemplateView

from . import views

urlpatterns = [
    path("", views.account, name="account"),
    path("invitation/<str:code>/", views.invitation, name="account-invitation"),
    path("privacy/", views.set_privacy, name="account-privacy"),
    path("data.json", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
    path(
        "deleted/",
        login_not_required(TemplateView.as_view(template_name="account/deleted.html")),
        name="account-deleted",
    ),
    # These two stand in front of allauth's own, at the same addresses.
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("3rdparty/signup/", views.ProviderSignUp.as_view()),
    # allauth would ask whoever a provider has just turned away to sign in, with no reason given.
    path("3rdparty/login/error/", login_not_required(provider_views.login_error)),
    path("", include("allauth.urls")),
]
