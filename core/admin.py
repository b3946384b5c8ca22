"""What every list in the admin shares."""

from typing import Any

from django.contrib.admin import ModelAdmin, helpers
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse

from .text import one_line


class CheckedAdmin(ModelAdmin):  # type: ignore[type-arg]
    """Django passes a list's filters and ticked rows to the database unchecked."""

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if any("\0" in value for _, values in request.GET.lists() for value in values):
            raise BadRequest("A filter cannot hold a NUL.")
        try:
            for key in request.POST.getlist(helpers.ACTION_CHECKBOX_NAME):
                self.opts.pk.run_validators(self.opts.pk.to_python(key))
        except ValidationError as error:
            raise BadRequest("That is not the key of a row.") from error
        return super().changelist_view(request, *args, **kwargs)

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Any, bool]:
        # As one phrase. Django would look for each word of "Mary Jones" as a whole name.
        phrase = one_line(search_term).strip('"').replace("\\", "\\\\").replace('"', '\\"')
        return super().get_search_results(request, queryset, phrase and f'"{phrase}"')


class RecordAdmin(CheckedAdmin):
    """For rows that only the site makes, of which there may be very many."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class ReadOnlyAdmin(RecordAdmin):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
