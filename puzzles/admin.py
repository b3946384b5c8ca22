"""Staff can see and delete attempts, ratings, and puzzles that nobody has opened."""

from django.contrib import admin

from accounts.moderation import ForModerators
from core.admin import RecordAdmin

from .models import Attempt, Puzzle, PuzzleRating


class _Viewed(ForModerators, RecordAdmin):
    actions = None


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
