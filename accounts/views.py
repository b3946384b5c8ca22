"""The account page and what it leads to. Signing in, mail and passwords are allauth's."""

from typing import Any, cast

from allauth.account import views as account_views
from allauth.account.decorators import reauthentication_required
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from allauth.socialaccount import views as provider_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_safe

from core.api.errors import Problem
from core.api.throttling import limited, limited_form, limited_post

from . import invitations, limits, outbox, tokens
from .adapters import NameTaken
from .export import export
from .forms import DeletionForm, TokenForm
from .guests import current_player
from .models import User
from .removal import delete_player


class MakesAccounts:
    """For a sign-up view. Only a form with no mistake counts towards an address's new accounts."""

    def form_valid(self: Any, form: Any) -> Any:
        if not ratelimit.consume(self.request, action="new_account"):
            return limits.refuse_form(self, limits.period_of("new_account"))
        # allauth drops a provider's answer from the session before it saves the player.
        session = dict(self.request.session.items())
        try:
            return super().form_valid(form)  # type: ignore[misc]
        except NameTaken as error:
            # The slower of two people who want one name is asked for another.
            self.request.session.update(session)
            form.add_error("username", str(error))
            return self.form_invalid(form)
        except invitations.SignUpClosed:
            return self.closed()


class SignUp(MakesAccounts, account_views.SignupView):  # type: ignore[misc]
    pass


class ProviderSignUp(MakesAccounts, provider_views.SignupView):  # type: ignore[misc]
    pass


@login_not_required
@limited_form("social")
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Looking stores and spends nothing, since a chat app looks at every link that it is sent."""
    if request.user.is_authenticated:
        notice = _("You are already signed in as %(name)s.") % {"name": request.user.username}
        messages.info(request, notice)
        return redirect("account")
    if invitations.is_open():
        return redirect("account_signup")
    if not invitations.find(code):
        return render(request, "account/invitation_ended.html", status=404)
    if request.method != "POST":
        return render(request, "account/invitation.html")
    invitations.accept(request, code)
    return redirect("account_signup")


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return redirect_to_login(request.path)
    address = EmailAddress.objects.filter(user=player).order_by("-verified").first()
    is_delayed = outbox.is_delayed(player=player)
    context = {"player": player, "address": address, "mail_is_delayed": is_delayed}
    return render(request, "account/account.html", context)


@login_required(redirect_field_name=None)
@limited_post("preferences")
def set_privacy(request: HttpRequest) -> HttpResponse:
    player = cast(User, request.user)
    player.profile_hidden = hidden = request.POST.get("profile") == "hidden"
    player.save(update_fields=["profile_hidden"])
    news = _("Your profile is now hidden.") if hidden else _("Your profile is now public.")
    messages.success(request, news)
    return redirect("account")


@login_required
@limited_form("preferences")
@reauthentication_required(app="allauth.account")  # type: ignore[untyped-decorator]
def personal_tokens(request: HttpRequest) -> HttpResponse:
    player = cast(User, request.user)
    if "revoke" in request.POST:
        tokens.revoke(player=player, key=request.POST["revoke"])
        messages.success(request, _("The token is revoked."))
        return redirect("account-tokens")
    form, token = TokenForm(request.POST if request.method == "POST" else None, player=player), ""
    if form.is_valid():
        try:
            # Shown in this reply, since a redirect would have to store it on the way.
            token = tokens.create(player=player)
        except Problem as problem:
            form.add_error(None, problem.detail)
    context = {"form": form, "token": token, "tokens": tokens.held_by(player)}
    return render(request, "account/tokens.html", context)


@require_GET
@limited("export")
def download(request: HttpRequest) -> HttpResponseBase:
    if not (player := current_player(request)):
        return redirect("account")
    # Programs read this, so even "Guest" is the same in every language.
    translation.activate(settings.LANGUAGE_CODE)
    name = f"spinneret-{player.display_name}-{timezone.localdate()}.json"
    return StreamingHttpResponse(
        export(player=player),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@limited("preferences", methods=["POST"])
def delete(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return redirect_to_login(request.path)
    form = DeletionForm(request.POST if request.method == "POST" else None, player=player)
    if not form.is_valid():
        return render(request, "account/delete.html", {"player": player, "form": form})
    delete_player(player=player)
    logout(request)
    return redirect("account-deleted")
