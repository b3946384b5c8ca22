from django.db.models import F
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import GUEST_KEY
from accounts.models import User
from config import urls


class BareView(APIView):
    """Reads the session and updates one row. It checks no token, limit or permission."""

    authentication_classes = ()
    throttle_classes = ()

    def post(self, request: Request) -> Response:
        guest = User.objects.filter(pk=request.session[GUEST_KEY])
        return Response({"updated": guest.update(profile_hidden=~F("profile_hidden"))})


# The address ends as a move's does, so that the same threads serve it.
urlpatterns = [path("bare/actions/", BareView.as_view()), *urls.urlpatterns]
