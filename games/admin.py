"""Staff can find a game and strike its result. They cannot edit one, or see its cards."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts.moderation import ModeratedAdmin

from .models import Game
from .services import upkeep

_LISTED = ("id", "player", "variant", "kind", "status", "score", "struck", "finished_at")


@admin.register(Game)
class GameAdmin(ModeratedAdmin):
    list_display = _LISTED
    list_filter = ["status", "kind", "struck", "too_fast"]
    list_select_related = ["player"]
    search_fields = ["player__username__iexact"]
    search_help_text = "A player's name, or a game's id or address."
    ordering = ["-created_at"]
    fields = readonly_fields = (
        *_LISTED,
        *("moves", "undos", "hints", "coached", "seconds", "too_fast", "created_at"),
        *("why_unranked", "ended_because", "outside_form"),
    )
    actions = ["strike", "restore"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        for part in search_term.strip().split("/"):
            try:
                return queryset.filter(pk=UUID(part)), False
            except ValueError:
                continue
        return super().get_search_results(request, queryset, search_term)

    def view_on_site(self, game: Game) -> str | None:
        return None if game.is_playing else reverse("replay", args=[game.id])

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        """There is nothing to save, and writing the row back could undo a move made meanwhile."""

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        """A game goes only with its player: deleting one here would leave the boards behind."""
        is_here = request.resolver_match and str(request.resolver_match.url_name).startswith(
            "games_"
        )
        return not is_here and super().has_delete_permission(request, obj)

    @admin.action(description="Strike the selected results", permissions=["change"])
    def strike(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._set_struck(request, queryset, struck=True)

    @admin.action(description="Restore the selected results", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        self._set_struck(request, queryset, struck=False)

    def _set_struck(self, request: HttpRequest, games: QuerySet[Game], *, struck: bool) -> None:
        word = "Struck" if struck else "Restored"
        for game in games:
            self.log_change(request, game, word)
        self.message_user(request, f"{word}: {upkeep.strike(games, struck=struck)}.")
