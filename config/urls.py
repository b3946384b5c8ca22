from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.i18n import JavaScriptCatalog

from accounts.privacy import privacy
from core import outages, views
from core.api.reference import SchemaView, reference
from hosting.monitoring import probes

api: list[URLPattern | URLResolver] = [
    path("", include("games.api.urls")),
    path("", include("coach.api")),
    path("", include("coach.puzzles.api")),
    path("", include("accounts.api")),
    path("", include("duels.api")),
    path("", include("duels.races.api")),
    path("", include("leaderboards.api")),
    path("", include("clubs.api.urls")),
    path("schema/", SchemaView.as_view(), name="api-schema"),
]

urlpatterns = [
    # First, because most requests are moves, and patterns are tried in order.
    path("api/v1/", include(api)),
    path("", include("games.urls")),
    path("", include("coach.puzzles.urls")),
    path("", include("duels.urls")),
    path("", include("duels.races.urls")),
    path("", include("leaderboards.urls")),
    path("", include("clubs.urls")),
    path("accounts/", include("accounts.urls")),
    path("inbox/", include("accounts.inbox.urls")),
    path("admin/", admin.site.urls),
    path("privacy/", privacy, name="privacy"),
    path("api/", reference, name="api-reference"),
    path("i18n/catalog.js", JavaScriptCatalog.as_view(packages=["core"]), name="js-catalog"),
    path("healthz", probes.health),
    path("readyz", probes.readiness),
    path("favicon.ico", views.favicon),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = outages.server_error
