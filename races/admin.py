"""Staff can find a room, delete it, and remove a racer from it. They cannot edit either."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.moderation import ForModerators
from core.admin import RecordAdmin

from .models import Entry, Race, Racer, Round
from .services import seats


class RoundInline(ForModerators, admin.TabularInline):  # type: ignore[type-arg]
    model = Round
    fields = ["series", "number", "starts_at", "ends_at", "finished_at", "is_void"]
    can_delete = False


class EntryInline(ForModerators, admin.TabularInline):  # type: ignore[type-arg]
    model = Entry
    fields = ["round", "game", "progress", "turned_up"]
    can_delete = False


@admin.register(Race)
class RaceAdmin(ForModerators, RecordAdmin):
    list_display = ["code", "title", "variant", "state", "round", "rounds", "active_at"]
    list_filter = ["state"]
    search_fields = ["code__iexact", "title"]
    search_help_text = "A race's code, or part of its title."
    ordering = ["-active_at"]
    inlines = [RoundInline]


@admin.register(Racer)
class RacerAdmin(ForModerators, RecordAdmin):
    list_display = ["name", "race", "player", "state", "joined_at"]
    list_filter = ["state"]
    list_select_related = ["race", "player"]
    search_fields = ["nickname", "player__username__iexact", "race__code__iexact"]
    search_help_text = "Part of a nickname, a player's name, or a race's code."
    ordering = ["-pk"]
    inlines = [EntryInline]
    actions = ["remove"]

    def delete_model(self, request: HttpRequest, obj: Racer) -> None:
        self.delete_queryset(request, Racer.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Racer]) -> None:
        """Removal first ends their games, and takes them out of the room's records."""
        for racer in queryset:
            seats.remove_as_staff(racer)
        queryset.delete()

    @admin.action(description="Remove the selected racers from their races", permissions=["delete"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Racer]) -> None:
        for racer in queryset:
            seats.remove_as_staff(racer)
            self.log_change(request, racer, "Removed")
        self.message_user(request, f"Removed: {len(queryset)}.")
