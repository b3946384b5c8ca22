"""The moderators' queue."""

from collections.abc import Iterator
from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import BooleanField, Case, QuerySet, When
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from accounts.moderation import is_moderator, outranks
from core.admin import ReadOnlyAdmin

from .models import WAITING, Report
from .services import reporting

Outcome = Report.Outcome

_LISTED = ("account", "result", "note", "reported_by", "created_at", "state")


class QueueFilter(admin.SimpleListFilter):
    """Shows what is waiting, until the rest is asked for."""

    title = "state"
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, closed = super().choices(changelist)
        yield {**default, "display": "Waiting"}
        yield closed

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(is_waiting=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ["__str__", *_LISTED]
    list_filter = [QueueFilter]
    search_fields = ["name", "player__username", "reporter__username"]
    search_help_text = "Part of the name of a player or a reporter."
    show_facets = admin.ShowFacets.NEVER
    ordering = ["pk"]
    fields = readonly_fields = (*_LISTED, "name", "decided_by", "decided_at")
    actions = ["strike", "rename", "ban", "dismiss"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        is_waiting = Case(When(WAITING, then=True), default=False, output_field=BooleanField())
        reports = Report.objects.select_related("player", "reporter", "game__deal")
        return reports.annotate(is_waiting=is_waiting)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        return is_moderator(request) or super().has_view_permission(request, obj)

    def has_decide_permission(self, request: HttpRequest) -> bool:
        return is_moderator(request)

    @admin.display(description="player")
    def account(self, report: Report) -> str:
        page = reverse("admin:accounts_user_change", args=[report.player_id])
        return format_html('<a href="{}">{}</a>', page, report.player.display_name)

    def reported_by(self, report: Report) -> str:
        return report.reporter.display_name

    def result(self, report: Report) -> str | None:
        if (game := report.game) is None:
            return None
        replay = "The replay is sealed."
        if game.is_public:
            replay = format_html('<a href="{}">Replay</a>', reverse("replay", args=[game.pk]))
        return format_html(
            '<a href="{}">{}, {}, {} points</a><br>{} moves, {} s, {} undos, {} hints{}<br>{}',
            reverse("admin:games_game_change", args=[game.pk]),
            *(game.rules.name, game.status, game.score),
            *(game.moves, round(game.seconds), game.undos, game.hints),
            ", coached" if game.coached else "",
            replay,
        )

    def state(self, report: Any) -> str:
        return "Waiting" if report.is_waiting else report.get_outcome_display() or "Dealt with"

    @admin.action(description="Strike the reported results", permissions=["decide"])
    def strike(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        if reports.filter(game=None).exists():
            self._warn(request, "A report of a name has no result to strike, so it still waits.")
        self._decide(request, reports.exclude(game=None), Outcome.STRUCK)

    @admin.action(description="Replace the reported names", permissions=["decide"])
    def rename(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        if reports.exclude(game=None).exists():
            self._warn(request, "A report of a result is not about a name, so it still waits.")
        self._decide(request, reports.filter(game=None), Outcome.RENAMED)

    @admin.action(description="Ban the reported players", permissions=["decide"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        if reports.filter(player=request.user.pk).exists():
            self._warn(request, "You may not ban yourself.")
        self._decide(request, reports.exclude(player=request.user.pk), Outcome.BANNED)

    @admin.action(description="Dismiss the selected reports", permissions=["decide"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._decide(request, reports, Outcome.DISMISSED)

    def _decide(self, request: HttpRequest, reports: QuerySet[Report], outcome: Outcome) -> None:
        count, moderator = 0, cast(User, request.user)
        for report in reports:
            if not outranks(request, report.player):
                self._warn(request, f"Only a superuser may decide a report about {report.player}.")
            elif reporting.decide(report=report, outcome=outcome, moderator=moderator):
                self.log_change(request, report, f"{outcome.label}.")
                count += 1
                if outcome == Outcome.RENAMED:
                    report.player.refresh_from_db()
                    self.message_user(request, f"{report.name} is now {report.player}.")
        self.message_user(request, f"{outcome.label}: {count}.")

    def _warn(self, request: HttpRequest, text: str) -> None:
        self.message_user(request, text, messages.WARNING)
