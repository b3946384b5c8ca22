from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts import invitations, names, reset_links
from accounts.adapters import sends_mail
from accounts.models import User
from core.api.errors import Problem
from core.api.throttling import limited_form

from . import checks, first_start
from .forms import CodeForm, InvitationForm, MemberForm, NewOwnerForm, SiteForm

View = Callable[[HttpRequest], HttpResponseBase]


def for_the_owner(view: View) -> View:
    @login_required
    @limited_form("preferences")
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponseBase:
        if not cast(User, request.user).is_superuser:
            raise Http404
        return view(request)

    return checked


@login_not_required
@sensitive_post_parameters()
@limited_form("social")
def start(request: HttpRequest) -> HttpResponse:
    if not first_start.is_awaited():
        return render(request, "owner/start_ended.html", status=404)
    # An organiser can sign in as somebody who has only a card, so that account will not do.
    own = request.user if isinstance(request.user, User) else None
    own = own if own and own.has_usable_password() else None
    form = (CodeForm if own else NewOwnerForm)(request.POST if request.method == "POST" else None)
    if form.is_valid():
        player = own or cast(NewOwnerForm, form).unsaved_account()
        try:
            first_start.make_owner(player, code=form.cleaned_data["owner_code"])
        except first_start.LinkEnded:
            return render(request, "owner/start_ended.html", status=404)
        except IntegrityError:
            form.add_error("username", names.TAKEN)
        else:
            if own:
                return redirect("owner")
            return cast(HttpResponse, perform_login(request, player, redirect_url=reverse("owner")))
    return render(request, "owner/start.html", {"form": form, "own": own})


@for_the_owner
def page(request: HttpRequest) -> HttpResponse:
    form = SiteForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return _page(request, site_form=form)
    form.save()
    messages.success(request, _("Your changes are saved."))
    return redirect("owner")


@for_the_owner
def invite(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("owner")
    if chosen := request.POST.get("revoke"):
        # The digest names it, since the page does not have the code.
        invitations.unspent().filter(digest=chosen if chosen.isalnum() else "").delete()
        messages.success(request, _("The invitation is revoked."))
        return redirect("owner")
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _page(request, invitation_form=form)
    try:
        code = invitations.create(by=cast(User, request.user), **form.cleaned_data)
    except Problem as problem:
        messages.error(request, problem.detail)
        return redirect("owner")
    return _page(request, new_invitation=_link(request, invitations.path_of(code)))


@for_the_owner
@reauthentication_required(app="allauth.account")  # type: ignore[untyped-decorator]
def member(request: HttpRequest) -> HttpResponse:
    """A reset link opens somebody's account, so the owner's own password is asked for first."""
    form = MemberForm(request.GET)
    if not form.is_valid():
        return _page(request, member_form=form)
    player: User = form.cleaned_data["member"]
    link = ""
    match request.POST.get("do"):
        case "make_link":
            link = _link(request, reset_links.reset_path(player))
        case "revoke_link":
            reset_links.revoke(player)
        case "let_invite":
            player.user_permissions.add(invitations.permission())
        case "stop_inviting":
            player.user_permissions.remove(invitations.permission())
    if request.method == "POST" and not link:
        messages.success(request, _("Your changes are saved."))
        return redirect(request.get_full_path())
    has_link = any(each.player == player for each in reset_links.working())
    context = {"member": player, "link": link, "has_link": has_link}
    return render(request, "owner/member.html", context)


@for_the_owner
def try_mail(request: HttpRequest) -> HttpResponse:
    owner = cast(User, request.user)
    if request.method == "POST" and owner.email and sends_mail():
        get_adapter().send_mail("owner/email/trial", owner.email, {"user": owner})
        news = _("An email is on its way to %(address)s. Reload this page to see how it went.")
        messages.success(request, news % {"address": owner.email})
    return redirect("owner")


def _page(request: HttpRequest, **shown: Any) -> HttpResponse:
    inviters = User.objects.filter(user_permissions=invitations.permission())
    context = {
        "site_form": SiteForm(),
        "invitation_form": InvitationForm(),
        "member_form": MemberForm(),
        "invitations": invitations.unspent().select_related("made_by").order_by("-pk"),
        "reset_links": reset_links.working(),
        "inviters": inviters.order_by("name_key"),
        "mail": checks.mail(),
        "solver": checks.solver(),
        "proxy": checks.proxy(request),
        "backup": checks.backup(),
        "stopped_jobs": checks.stopped_jobs(),
    }
    return render(request, "owner/page.html", context | shown)


def _link(request: HttpRequest, path: str) -> str:
    """It is shown in the reply that makes it, since a redirect would have to store it."""
    return request.build_absolute_uri(settings.PUBLIC_URL + path)
