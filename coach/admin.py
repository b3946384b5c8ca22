"""Staff can watch the queue and delete from it. They see no answer, which may be on live cards."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from core.admin import CheckedAdmin

from .models import Analysis, Question


class _ReadOnlyAdmin(CheckedAdmin):
    list_select_related = ["game__player"]
    search_fields = ["game__player__username__iexact"]
    search_help_text = "A player's name."
    show_full_result_count = False

    def player(self, row: Question | Analysis) -> str:
        return str(row.game.player)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Question)
class QuestionAdmin(_ReadOnlyAdmin):
    list_display = ["asked_at", "player", "kind", "state", "progress"]
    fields = ["player", "game", "kind", "state", "asked_at", "progress", "claims"]
    list_filter = ["kind", "state"]
    ordering = ["-asked_at"]


@admin.register(Analysis)
class AnalysisAdmin(_ReadOnlyAdmin):
    """A deleted analysis is made afresh when its player next asks for it."""

    list_display = ["created_at", "player", "given_away", "luck"]
    fields = ["player", "game", "created_at", "given_away", "luck"]
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Analysis]:
        return super().get_queryset(request).defer("steps")
