"""Moderators can find a club, mend its words or delete it. They cannot see its link or cards."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from accounts.moderation import ModeratedAdmin, is_moderator

from . import text
from .models import Club

LEAGUES_SHOWN = 20


class WordsForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        return text.clean_name(self.cleaned_data["name"])

    def clean_description(self) -> str:
        return text.clean_description(self.cleaned_data["description"])

    def clean_notice(self) -> str:
        return text.clean_description(self.cleaned_data["notice"])


@admin.register(Club)
class ClubAdmin(ModeratedAdmin):
    form = WordsForm
    list_display = ["name", "size", "time_zone", "created_at"]
    search_fields = ["name", "memberships__player__username__iexact"]
    search_help_text = "Part of a club's name, or a member's whole name."
    ordering = ["-created_at"]
    readonly_fields = ["time_zone", "created_at", "members", "leagues"]
    fields = ["name", "description", "notice", *readonly_fields]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.annotate(size=Count("memberships", distinct=True))

    @admin.display(description="members")
    def size(self, club: Any) -> int:
        return int(club.size)

    def members(self, club: Club) -> str:
        rows = club.memberships.order_by("pk").values_list("player", "player__username", "role")
        links = ((reverse("admin:accounts_user_change", args=[pk]), *rest) for pk, *rest in rows)
        return format_html_join(", ", '<a href="{}">{}</a> ({})', links)

    def leagues(self, club: Club) -> str:
        return ", ".join(map(str, club.leagues.order_by("-created_at")[:LEAGUES_SHOWN]))

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        """Writing the whole row back could restore a link that was replaced meanwhile."""
        obj.save(update_fields=["name", "description", "notice"])

    def has_delete_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return is_moderator(request) or super().has_delete_permission(request, obj)
