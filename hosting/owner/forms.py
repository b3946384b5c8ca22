from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts import invitations, site
from accounts.models import SiteSettings, User
from core.text import one_line

from . import first_start


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class CodeForm(forms.Form):
    """All that is asked of somebody who already has an account."""

    owner_code = forms.CharField(
        label=_("The end of the link, after the #"),
        max_length=200,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )

    def clean_owner_code(self) -> str:
        code: str = self.cleaned_data["owner_code"].rpartition("#")[2]
        if not first_start.accepts(code):
            raise forms.ValidationError(
                _("That link does not work. Use the newest one that the server has printed.")
            )
        return code


class NewOwnerForm(CodeForm):
    username = forms.CharField()
    password1 = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_username(self) -> str:
        # Whoever lacks the link must not learn which names a private site has.
        if "owner_code" in self.errors:
            return ""
        return User().check_new_name(self.cleaned_data["username"])

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password

    def unsaved_account(self) -> User:
        """Hashing the password is slow, so it is done before the database is locked."""
        player = User(username=self.cleaned_data["username"])
        player.set_password(self.cleaned_data["password1"])
        return player


class SiteForm(forms.Form):
    name = LineField(
        label=_("The site’s name"), max_length=SiteSettings._meta.get_field("name").max_length
    )
    announcement = LineField(
        label=_("Announcement"),
        help_text=_(
            "It is shown on every page, until its reader closes it. Leave it empty for none."
        ),
        required=False,
        max_length=SiteSettings._meta.get_field("announcement").max_length,
        widget=forms.Textarea({"rows": 2}),
    )
    sign_up = forms.ChoiceField(
        label=_("Who can make an account"),
        choices=[
            ("open", _("Anybody")),
            ("invitation", _("Only people with an invitation")),
            ("closed", _("Nobody new")),
        ],
    )
    is_private = forms.BooleanField(
        label=_("Keep the site private"),
        help_text=_(
            "Only people who are signed in can play or see anything. Guests are stopped at once."
        ),
        required=False,
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial=site.current()._asdict())
        for name, setting in ("sign_up", "SPINNERET_SIGNUP"), ("is_private", "SPINNERET_PRIVATE"):
            if name in site.set_by_environment():
                sentence = _(
                    "The server’s setting %(setting)s decides this. Remove it to choose here."
                )
                self.fields[name].disabled = True
                self.fields[name].help_text = sentence % {"setting": setting}

    def save(self) -> None:
        # What the environment has fixed is stored too, so that removing it opens nothing by itself.
        site.change(**self.cleaned_data)


class InvitationForm(forms.Form):
    note = LineField(label=_("Whom it is for"), required=False, max_length=invitations.LONGEST_NOTE)
    uses = forms.IntegerField(
        label=_("How many people"), initial=1, min_value=1, max_value=invitations.MOST_USES
    )
    days = forms.IntegerField(
        label=_("For how many days"),
        initial=invitations.USUAL_DAYS,
        min_value=1,
        max_value=invitations.MOST_DAYS,
    )


class MemberForm(forms.Form):
    member = LineField(label=_("The member’s name"), max_length=150)

    def clean_member(self) -> User:
        if not (player := User.objects.named(self.cleaned_data["member"]).first()):
            raise forms.ValidationError(_("No account has that name."))
        return player
