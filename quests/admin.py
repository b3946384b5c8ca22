"""Staff can see the quests. Players' badges rest on them, so nobody can change one."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.moderation import ForModerators
from core.admin import RecordAdmin

from . import words
from .models import Quest


@admin.register(Quest)
class QuestAdmin(ForModerators, RecordAdmin):
    actions = None
    # Neither the deck nor the line, because staff play too.
    list_display = fields = ("day", "number", "deal", "difficulty", "goal")
    list_select_related = ["deal"]
    ordering = ["-day", "number"]

    def goal(self, quest: Quest) -> str:
        return words.goal_text(quest.rules, quest.goal)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
