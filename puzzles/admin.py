"""Staff can see and delete attempts, ratings, and puzzles that nobody has opened."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.moderation import is_moderator
from core.admin import ReadOnlyAdmin

from .models import Attempt, Puzzle, PuzzleRating


class _Viewed(ReadOnlyAdmin):
    actions = None

    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_moderator(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request)


@admin.register(Puzzle)
class PuzzleAdmin(_Viewed):
    list_display = ["id", "variant", "goal", "length", "rating", "tried", "solved", "day"]
    # Staff play too.
    exclude = ["answer", "obvious", "live"]


@admin.register(Attempt)
class AttemptAdmin(_Viewed):
    list_display = ["puzzle", "player", "result", "finished_at", "rating_after"]
    list_select_related = ["puzzle", "player"]
    ordering = ["-started_at"]
    exclude = ["moves"]


@admin.register(PuzzleRating)
class PuzzleRatingAdmin(_Viewed):
    list_display = ["player", "rating", "deviation", "tried", "solved"]
    list_select_related = ["player"]
    ordering = ["-rating"]
