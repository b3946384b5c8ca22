from allauth.socialaccount import views as provider_views
from allauth.socialaccount.providers.openid_connect import views as openid_views
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path, re_path
from django.views.generic import RedirectView, TemplateView

from . import views
from .providers import explaining_outages

_openid = [
    path("", explaining_outages(openid_views.login), name="openid_connect_login"),
    path("callback/", explaining_outages(openid_views.callback), name="openid_connect_callback"),
]

urlpatterns = [
    path("", views.account, name="account"),
    path("invitation/<str:code>/", views.invitation, name="account-invitation"),
    path("privacy/", views.set_privacy, name="account-privacy"),
    path("tokens/", views.personal_tokens, name="account-tokens"),
    path("data.json", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
    path(
        "deleted/",
        login_not_required(TemplateView.as_view(template_name="account/deleted.html")),
        name="account-deleted",
    ),
    # These stand in front of allauth's own, at the same addresses.
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("3rdparty/signup/", views.ProviderSignUp.as_view()),
    # allauth would ask whoever a provider has just turned away to sign in, with no reason given.
    path("3rdparty/login/error/", login_not_required(provider_views.login_error)),
    re_path(r"^oidc/(?P<provider_id>[^/]+)/login/", include(_openid)),
    # One page lists passkeys and codes together.
    path("2fa/webauthn/", RedirectView.as_view(pattern_name="mfa_index")),
    path("", include("allauth.urls")),
]
