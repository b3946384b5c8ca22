"""The site's owner can replace or end any card, and say who looks after it."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.models import User
from core.admin import RecordAdmin
from core.api.errors import Problem

from . import cards, codes, sheets
from .models import Card


@admin.register(Card)
class CardAdmin(RecordAdmin):
    list_display = ["player", "keeper", "made_at"]
    list_select_related = ["player", "keeper"]
    search_fields = ["player__username", "keeper__username"]
    search_help_text = "Part of the name of a card's holder, or of its keeper."
    ordering = ["-pk"]
    fields = ["player", "keeper", "made_at"]
    readonly_fields = ["player", "made_at"]
    raw_id_fields = ["keeper"]
    actions = ["replace"]

    @admin.action(description="Replace the selected cards, and keep them", permissions=["change"])
    def replace(self, request: HttpRequest, chosen: QuerySet[Card]) -> HttpResponse | None:
        if chosen.count() > cards.MOST_AT_ONCE:
            self.message_user(request, f"Select up to {cards.MOST_AT_ONCE}.", messages.ERROR)
            return None
        keeper = User.objects.get(pk=str(request.user.pk))
        try:
            issued = cards.replace(
                keeper=keeper, cards={old: codes.new_secrets() for old in chosen}
            )
        except Problem as problem:
            self.message_user(request, problem.detail, messages.ERROR)
            return None
        if not issued:
            return None
        for player, _ in issued:
            self.log_change(request, player, "Replaced their card.")
        back = reverse("admin:enrolment_card_changelist")
        return sheets.sheet(request, issued, title="", back=back)

    def delete_model(self, request: HttpRequest, obj: Card) -> None:
        cards.end([obj.player])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Card]) -> None:
        cards.end([card.player for card in queryset])
