from django.urls import include, path
from django.views.generic import TemplateView

from . import views

urlpatterns = [
    path("", views.account, name="account"),
    path("privacy/", views.set_privacy, name="account-privacy"),
    path("data.json", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
    path(
        "deleted/",
        TemplateView.as_view(template_name="account/deleted.html"),
        name="account-deleted",
    ),
    # These two stand in front of allauth's own, at the same addresses.
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("3rdparty/signup/", views.ProviderSignUp.as_view()),
    path("", include("allauth.urls")),
]
