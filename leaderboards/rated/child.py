"""With the solver off, a process of the house's own, so that its games never delay a move."""

import logging
import subprocess
from threading import Lock
from time import monotonic

from core.children import python

from . import playing

logger = logging.getLogger(__name__)

_REST_SECONDS = 60


class Child:
    """There is one at most. It ends by itself, when it is idle or its parent has gone."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._rests_until = 0.0
        self._lock = Lock()

    def start_if_wanted(self) -> None:
        with self._lock:
            if self._process and self._process.poll() is not None:
                self._clear_away(self._process)
            is_free = self._process is None and monotonic() > self._rests_until
            if is_free and playing.unplayed().exists():
                command = python("django", "house_child")
                self._process = subprocess.Popen(**command, stdin=subprocess.PIPE)

    def _clear_away(self, ended: "subprocess.Popen[bytes]") -> None:
        ended.communicate()
        self._process = None
        if ended.returncode:
            logger.warning("The house's process stopped with status %s.", ended.returncode)
            self._rests_until = monotonic() + _REST_SECONDS
