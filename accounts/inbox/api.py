"""The routes under `/api/v1/inbox/`."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from ..guests import current_player
from ..models import Notice, User
from . import kinds, notices


class NoticeSerializer(serializers.Serializer[Notice]):
    id = serializers.IntegerField()
    kind = serializers.CharField(help_text="Such as `challenge`. More kinds may be added.")
    text = serializers.SerializerMethodField(help_text="One or two sentences, as plain text.")
    url = serializers.CharField(help_text="The page that it is about.")
    read = serializers.SerializerMethodField()
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)

    def get_text(self, notice: Notice) -> str:
        return kinds.sentence_of(notice)

    def get_read(self, notice: Notice) -> bool:
        return notice.read_at is not None


class InboxSerializer(serializers.Serializer[Any]):
    unread = serializers.IntegerField()
    notices = NoticeSerializer(many=True, help_text=f"Newest first, up to {notices.MOST_KEPT}.")


class MarkReadSerializer(serializers.Serializer[None]):
    ids = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**53),
        max_length=notices.MOST_KEPT,
        required=False,
        help_text="Leave it out to mark every notice. Ids that are not yours are passed over.",
    )


def describe(player: User | None, most: int = notices.MOST_KEPT) -> dict[str, Any]:
    kept = notices.kept(player)
    unread = sum(notice.read_at is None for notice in kept)
    return dict(InboxSerializer({"unread": unread, "notices": kept[:most]}).data)


class InboxView(APIView):
    @extend_schema(responses=InboxSerializer)
    def get(self, request: Request) -> Response:
        """Your notices, read and unread."""
        return Response(describe(current_player(request)))


class MarkReadView(APIView):
    rate_limit = "preferences"

    @extend_schema(request=MarkReadSerializer, responses=InboxSerializer)
    def post(self, request: Request) -> Response:
        """Mark notices as read, on every device."""
        asked = MarkReadSerializer().run_validation(request.data)
        if player := current_player(request):
            notices.mark_read(player, **({"pk__in": asked["ids"]} if "ids" in asked else {}))
        return Response(describe(player))


urlpatterns = [
    path("inbox/", InboxView.as_view()),
    path("inbox/read/", MarkReadView.as_view()),
]
