"""The real settings, with their data in a temporary folder."""

import atexit
import os
import shutil
import tempfile

os.environ["SPINNERET_DATA_DIR"] = tempfile.mkdtemp(prefix="spinneret-tests-")
atexit.register(shutil.rmtree, os.environ["SPINNERET_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import CACHES, DATA_DIR, DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

# Only a running server collects the static files; the browser tests use the real storage.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir()

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in use: SQLite locks a database in memory differently.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    # It is thrown away, so nothing need wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# So that clearing one cache between tests clears both.
CACHES["shared"] = CACHES["default"]

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# A test wins a game in a moment. The tests of the pace check turn it back on.
CHECK_PACE = False

# As on the stored sites that the tests open. `test_cookies.py` tries a new site's names.
SESSION_COOKIE_NAME, ACCOUNT_COOKIE_NAME = "sessionid", "account"
DEVICE_COOKIE_NAME = "device"
