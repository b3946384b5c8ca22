"""Settings for a rigged server whose clock jumps to each time written in the file `now`.

Each of its processes then makes a file that says so.
"""

import os
import threading
import time
from pathlib import Path

import time_machine

from tests.support.rigged import *  # noqa: F403
from tests.support.rigged import DATA_DIR

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"


def _follow(file: Path) -> None:
    clock, seen = time_machine.travel(time.time()).start(), ""
    while True:
        if file.exists() and (wanted := file.read_text()) and wanted != seen:
            clock.move_to(seen := wanted)
            file.with_name(f"{os.getpid()} at {seen}").touch()
        time.sleep(0.05)


threading.Thread(target=_follow, args=[DATA_DIR / "now"], daemon=True).start()
