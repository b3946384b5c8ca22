"""Using another site's data in this process."""

from contextlib import contextmanager

import dj_database_url
from django.test import override_settings

from config import environment
from hosting.backups import databases


@contextmanager
def site_at(folder, url=""):
    """Point this process at a site's data, as its environment would."""
    folder.mkdir(exist_ok=True)
    sqlite = databases.sqlite_at(folder / environment.SQLITE_FILE)
    with (
        override_settings(
            DATA_DIR=folder,
            SECRET_KEY=environment.secret_key(folder),
            KEY_IS_GIVEN=bool(environment.given_key()),
        ),
        databases.connected_to(dj_database_url.parse(url) if url else sqlite),
    ):
        yield
