import shutil

import pytest


@pytest.fixture(scope="module", params=["data folder", "backup"])
def upgraded(request, tmp_path_factory, django_db_blocker):
    """A folder with the module's `STORED`, brought up to date."""
    folder = tmp_path_factory.mktemp("upgraded")
    with django_db_blocker.unblock():
        request.module.STORED.upgrade(request.param, folder)
    return folder


@pytest.fixture
def players(request, upgraded, tmp_path, django_db_blocker):
    shutil.copytree(upgraded, tmp_path, dirs_exist_ok=True)
    with django_db_blocker.unblock(), request.module.STORED.opened(tmp_path):
        yield request.module.STORED.players()
