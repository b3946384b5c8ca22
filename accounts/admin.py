"""What staff can do about a player: find, rename, ban and let back in."""

from typing import Any

from allauth.account import admin as address_admin
from allauth.account.decorators import secure_admin_login
from allauth.mfa import admin as factor_admin
from allauth.socialaccount import admin as provider_admin
from django import forms
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.functional import lazy
from django.views.decorators.http import require_safe
from knox import admin as token_admin

from core.admin import CheckedAdmin, ReadOnlyAdmin, RecordAdmin

from . import invitations, moderation, site
from .inbox import kinds
from .models import Notice, User

admin.site.site_header = admin.site.site_title = lazy(lambda: f"{site.current().name} admin", str)()
# Staff sign in where everyone does, under the same limits and with their second factor. Django's
# own form takes nothing, or a moderator could become anybody with only their password.
admin.site.login = secure_admin_login(require_safe(admin.site.login))  # type: ignore[method-assign]
# Players look after their own addresses, keys and tokens. Providers' keys are in the environment.
admin.site.unregister(
    [
        address_admin.EmailAddress,
        factor_admin.Authenticator,
        token_admin.models.AuthToken,
        provider_admin.SocialAccount,
        provider_admin.SocialApp,
        provider_admin.SocialToken,
    ]
)
admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(CheckedAdmin, auth_admin.GroupAdmin):
    pass


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        player: User = self.instance
        return player.check_new_name(name) if "username" in self.changed_data else name


@admin.register(User)
class PlayerAdmin(RecordAdmin):
    form = PlayerForm
    list_display = ["username", "email", "is_active", "is_guest", "date_joined", "last_login"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "email"]
    search_help_text = "Part of a name or an email address."
    ordering = ["-pk"]
    actions = ["ban", "unban", "make_moderators", "let_invite"]
    filter_horizontal = ["groups", "user_permissions"]
    fieldsets = [
        (None, {"fields": ["username", "email", "is_active", "profile_hidden", "is_guest"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
        ("Powers", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "is_active":
            kwargs["help_text"] = "Clear this to ban the player: they cannot sign in, or rank."
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["email", "is_guest", "date_joined", "last_login"]
        if obj and (obj.is_guest or not moderation.is_superuser(request)):
            fixed += ["is_staff", "is_superuser", "groups", "user_permissions"]
        if obj and obj.is_guest:
            fixed.append("username")
        if obj == request.user:
            fixed.append("is_active")
        return fixed

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return moderation.outranks(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return moderation.outranks(request, obj) and super().has_delete_permission(request, obj)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except IntegrityError:
            # The new name was taken meanwhile. This time the form will find that, and say so.
            return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "is_active" in form.changed_data:
            moderation.announce_standing(obj)
        if "username" in form.changed_data:
            moderation.announce_name(obj)

    @admin.action(description="Ban the selected players", permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_standing(request, players, active=False, done="Banned")

    @admin.action(description="Let the selected players back in", permissions=["change"])
    def unban(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_standing(request, players, active=True, done="Let back in")

    def has_appoint_permission(self, request: HttpRequest) -> bool:
        return moderation.is_superuser(request)

    @admin.action(description="Make the selected players moderators", permissions=["appoint"])
    def make_moderators(self, request: HttpRequest, players: QuerySet[User]) -> None:
        accounts = list(players.filter(is_guest=False))
        for player in accounts:
            moderation.appoint(player)
            self.log_change(request, player, "Made a moderator.")
        self.message_user(request, f"Made moderators: {len(accounts)}.")

    @admin.action(description="Let the selected players invite newcomers", permissions=["appoint"])
    def let_invite(self, request: HttpRequest, players: QuerySet[User]) -> None:
        accounts = list(players.filter(is_guest=False))
        for player in accounts:
            player.user_permissions.add(invitations.permission())
            self.log_change(request, player, "May invite.")
        self.message_user(request, f"May invite: {len(accounts)}.")

    def _set_standing(
        self, request: HttpRequest, players: QuerySet[User], *, active: bool, done: str
    ) -> None:
        count = 0
        for player in players.exclude(is_active=active):
            if player == request.user or not moderation.outranks(request, player):
                self.message_user(request, f"You may not do that to {player}.", messages.WARNING)
                continue
            moderation.set_standing(player, active=active)
            self.log_change(request, player, f"{done}.")
            count += 1
        self.message_user(request, f"{done}: {count}.")


@admin.register(Notice)
class NoticeAdmin(ReadOnlyAdmin):
    """For seeing what a player was told, and taking back what they should not have been."""

    list_display = ["created_at", "player", "sentence", "read_at"]
    list_select_related = ["player"]
    list_filter = ["kind"]
    search_fields = ["player__username"]
    search_help_text = "Part of the name of the player who was told."
    ordering = ["-pk"]
    fields = ["player", "sentence", "kind", "url", "created_at", "expires_at", "read_at"]

    def sentence(self, notice: Notice) -> str:
        return kinds.sentence_of(notice)
