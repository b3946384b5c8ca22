from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path

from accounts.privacy import privacy
from coach import urls as coach
from core import languages, outages, views
from core.api.reference import SchemaView, reference
from games import urls as games
from hosting.monitoring import probes
from leaderboards import urls as leaderboards
from puzzles import urls as puzzles

api: list[URLPattern | URLResolver] = [
    path("", include("games.api.urls")),
    path("", include("coach.api")),
    path("", include("coach.board_api")),
    path("", include("coach.learning.api")),
    path("", include("puzzles.api")),
    path("", include("quests.api")),
    path("", include("accounts.api")),
    path("", include("duels.api")),
    path("", include("races.api")),
    path("", include("leaderboards.api")),
    path("", include("clubs.api.urls")),
    path("schema/", SchemaView.as_view(), name="api-schema"),
]

privacy_page = path("privacy/", privacy, name="privacy")

urlpatterns = [
    # First, because most requests are moves, and patterns are tried in order.
    path("api/v1/", include(api)),
    path("", include(games)),
    path("", include(puzzles)),
    path("", include(coach)),
    path("", include("quests.urls")),
    path("", include("duels.urls")),
    path("", include("races.urls")),
    path("", include(leaderboards)),
    path("", include("clubs.urls")),
    path("accounts/", include("accounts.urls")),
    path("card/", include("enrolment.urls")),
    path("inbox/", include("accounts.inbox.urls")),
    path("owner/", include("hosting.owner.urls")),
    path("admin/", admin.site.urls),
    privacy_page,
    path("api/", reference, name="api-reference"),
    path("healthz", login_not_required(probes.health)),
    path("readyz", login_not_required(probes.readiness)),
    path("favicon.ico", login_not_required(views.favicon)),
    *languages.in_each_language(
        [
            *games.urlpatterns,
            *puzzles.urlpatterns,
            *coach.urlpatterns,
            *leaderboards.urlpatterns,
            privacy_page,
        ]
    ),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = outages.server_error
handler429 = "accounts.limits.refusal"
