"""Gives every site its Moderators group."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

from accounts import moderation


def make_group(apps: Apps = installed, **_: Any) -> None:
    """For `post_migrate`, since permissions do not exist yet while migrations run."""
    try:
        apps.get_model("leaderboards", "Report")
    except LookupError:
        return  # The database has been migrated only part of the way.
    create_permissions(installed.get_app_config("accounts"), verbosity=0)
    moderation.group()
