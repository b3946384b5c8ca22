"""Staff can watch the queue and delete from it. They see no answer, which may be on live cards."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin import ReadOnlyAdmin

from .models import Analysis, Question


class _OfAGameAdmin(ReadOnlyAdmin):
    list_select_related = ["game__player"]
    search_fields = ["game__player__username__iexact"]
    search_help_text = "A player's name."

    def player(self, row: Question | Analysis) -> str:
        return str(row.game.player)


@admin.register(Question)
class QuestionAdmin(_OfAGameAdmin):
    list_display = ["asked_at", "player", "kind", "state", "progress"]
    fields = ["player", "game", "kind", "state", "asked_at", "progress", "claims"]
    list_filter = ["kind", "state"]
    ordering = ["-asked_at"]


@admin.register(Analysis)
class AnalysisAdmin(_OfAGameAdmin):
    """A deleted analysis is made afresh when its player next asks for it."""

    list_display = ["created_at", "player", "accuracy", "given_away", "luck"]
    fields = ["player", "game", "created_at", "accuracy", "given_away", "luck"]
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Analysis]:
        return super().get_queryset(request).defer("steps")
