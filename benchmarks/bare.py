"""The baseline: the real site, with one more route that does as little as a write can."""

from django.contrib.auth import SESSION_KEY
from django.db.models import F
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import GUEST_KEY
from accounts.models import User
from config import urls
from hosting import lanes


class BareView(APIView):
    """Reads the session and updates one row. It checks no token, limit or permission."""

    authentication_classes = ()
    throttle_classes = ()
    schema = None
    # So that it runs on the same threads as a move.
    lane = lanes.MOVE

    def post(self, request: Request) -> Response:
        player = User.objects.filter(
            pk=request.session.get(GUEST_KEY) or request.session[SESSION_KEY]
        )
        return Response({"updated": player.update(profile_hidden=~F("profile_hidden"))})


# Under the API's prefix, so that the middleware treats it as it does a move.
urlpatterns = [path("api/v1/bare/", BareView.as_view()), *urls.urlpatterns]
