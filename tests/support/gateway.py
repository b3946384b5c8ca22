"""A proxy before a server, which a test can make fail or hang."""

import threading
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

HANG = -1


class Gateway(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.target = port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        #: For a path: the status to answer with, `HANG` until `mend`, or None to pass it on.
        self.fault: Callable[[str], int | None] = lambda path: None
        self.mended = threading.Event()

    def mend(self) -> None:
        self.fault = lambda path: None
        self.mended.set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.mend()
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    server: Gateway

    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = self.server.fault(self.path)
        with suppress(OSError):
            if fault == HANG:
                self.server.mended.wait()
            elif fault:
                return self.send_error(fault, "The gateway failed")
            self._pass_on(body)

    do_GET = do_POST = do_PATCH = answer

    def _pass_on(self, body: bytes) -> None:
        upstream = HTTPConnection("127.0.0.1", self.server.target)
        upstream.request(self.command, self.path, body, dict(self.headers))
        reply = upstream.getresponse()
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.read())
        upstream.close()

    def log_message(self, *details: object) -> None:
        pass
