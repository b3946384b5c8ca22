"""Who may sign up: anybody, nobody, or whoever has an invitation."""

from datetime import timedelta

from django.contrib.auth.models import Permission
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from core.text import digest_of, new_code, one_line

from . import site
from .models import Invitation, User

USUAL_DAYS, MOST_DAYS, MOST_USES, LONGEST_NOTE = 14, 365, 500, 100

#: In the session of somebody who has accepted an invitation, and has yet to sign up.
_ACCEPTED = "invitation"


class SignUpClosed(Exception):
    """The invitation ended, or its last use was taken, while the form was being checked."""


def is_open() -> bool:
    """Whether anybody may sign up."""
    return site.current().sign_up == "open"


def are_needed() -> bool:
    return site.current().sign_up == "invitation"


def may_invite(player: User) -> bool:
    """The site's owner, and whoever they have given the permission."""
    return player.has_perm("accounts.add_invitation")


def permission() -> Permission:
    return Permission.objects.get_by_natural_key("add_invitation", "accounts", "invitation")


@transaction.atomic
def create(
    *, by: User | None, note: str = "", uses: int = 1, days: int = USUAL_DAYS, code: str = ""
) -> str:
    """Gives the code, which cannot be read again. `by` is None for the command line.

    A `code` that is given, such as a club's, must be as hard to guess as a new one.
    """
    if not are_needed():
        raise Problem(422, "no_invitations", _("This site does not use invitations."))
    if by and not may_invite(by):
        raise Problem(403, "may_not_invite", _("Only whoever runs this site can let you invite."))
    note = one_line(note)
    if not (1 <= uses <= MOST_USES and 1 <= days <= MOST_DAYS and len(note) <= LONGEST_NOTE):
        detail = _(
            "An invitation is for 1 to %(uses)d people, lasts 1 to %(days)d days, "
            "and has a note of up to %(note)d characters."
        ) % {"uses": MOST_USES, "days": MOST_DAYS, "note": LONGEST_NOTE}
        raise Problem(400, "malformed", detail)
    code = code or new_code()
    expires_at = timezone.now() + timedelta(days=days)
    terms = {"made_by": by, "note": note, "uses_left": uses, "expires_at": expires_at}
    Invitation.objects.update_or_create(digest=digest_of(code), defaults=terms)
    return code


def path_of(code: str) -> str:
    return reverse("account-invitation", args=[code])


def unspent() -> QuerySet[Invitation]:
    """Those that are in date and have a use left. To delete one is to revoke it."""
    return Invitation.objects.filter(expires_at__gt=timezone.now(), uses_left__gt=0)


def find(code: str) -> Invitation | None:
    """The invitation, if it would let somebody sign up."""
    return _working(digest_of(code))


def revoke(*, code: str) -> bool:
    """Says whether there was one. Whoever has accepted it but not yet signed up is refused too."""
    return bool(Invitation.objects.filter(digest=digest_of(code)).delete()[0])


def clear_spent() -> None:
    Invitation.objects.exclude(pk__in=unspent()).delete()


def accept(request: HttpRequest, code: str) -> None:
    """The session keeps it through the sign-up form, or a visit to a provider."""
    if invitation := find(code):
        request.session[_ACCEPTED] = invitation.digest


def may_sign_up(request: HttpRequest) -> bool:
    return is_open() or bool(_working(request.session.get(_ACCEPTED, "")))


def spend(request: HttpRequest) -> None:
    """Call this in the transaction that saves the new account."""
    if not is_open():
        accepted = unspent().filter(digest=request.session.get(_ACCEPTED, ""))
        if not accepted.update(uses_left=F("uses_left") - 1):
            raise SignUpClosed
        del request.session[_ACCEPTED]


def _working(digest: str) -> Invitation | None:
    """One stops working when its maker is banned, or loses the permission."""
    found = unspent().filter(digest=digest).first() if are_needed() else None
    return found if found and (not found.made_by or may_invite(found.made_by)) else None
