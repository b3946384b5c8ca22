"""A child process that answers requests which would hold the server's GIL for seconds.

The two exchange pickles over the child's standard input and output: a request one way, and the
parts of its reply the other. The child ends when its input closes, however the server has ended.
"""

import logging
import os
import pickle
import signal
import sys
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Lock, Timer
from typing import IO, Any

import django

from core.children import python
from core.priority import give_way

from .wsgi_bridge import Message, SendEarly, WsgiBridge

logger = logging.getLogger(__name__)

#: Below the server, and above the solver, for which nobody is waiting at a blank page.
NICENESS = 9


class ProcessDied(Exception):
    """The child ended before any of the reply was sent."""


class RequestProcess:
    """For one thread. The child starts when a request needs it, and is ended when it is idle."""

    def __init__(self, idle_seconds: float) -> None:
        self._child: Any = None
        self._idle_seconds, self._in_use = idle_seconds, Lock()
        self._idle = Timer(idle_seconds, self._end)

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def answer(self, scope: Message, body: bytes, send_early: SendEarly) -> list[Message]:
        self._idle.cancel()
        try:
            with self._in_use:
                return self._exchange(scope, body, send_early)
        finally:
            self._idle = Timer(self._idle_seconds, self._end)
            self._idle.daemon = True
            self._idle.start()

    def _end(self) -> None:
        with self._in_use:
            if self.is_running:
                self._child.communicate()

    def _exchange(self, scope: Message, body: bytes, send_early: SendEarly) -> list[Message]:
        if not self.is_running:
            self._child = Popen(**python(__name__), stdin=PIPE, stdout=PIPE)
        has_begun = False
        try:
            _write(self._child.stdin, (dict(scope), body))
            while True:
                messages: list[Message] = pickle.load(self._child.stdout)  # noqa: S301
                if not messages[-1]["more_body"]:
                    return messages
                has_begun = True
                send_early(messages)
        except Exception as error:
            # What is left of this reply must not be read as the next.
            self._child.kill()
            self._child.wait()
            if has_begun:
                raise
            logger.error("The process for costly requests stopped, and will restart: %r", error)
            raise ProcessDied from error


def _write(pipe: IO[bytes], value: Any) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


def main() -> None:
    # Ctrl-C is for the server.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Anything printed goes to the log, and not into a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    give_way(NICENESS)
    django.setup(set_prefix=False)
    bridge = WsgiBridge()
    with suppress(EOFError, BrokenPipeError):
        while True:
            scope, body = pickle.load(sys.stdin.buffer)  # noqa: S301
            _write(replies, bridge.answer(scope, body, lambda part: _write(replies, part)))
    # At once: there is nobody to flush a reply to, and a pool's threads would be waited for.
    os._exit(0)


if __name__ == "__main__":
    main()
