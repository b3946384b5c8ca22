"""The site to be measured, in either mode."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import psutil

from tests.support.duels import scaled_site
from tests.support.server import ROOT, Server

BARE_VIEW = "/api/v1/bare/"
_SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "benchmarks.settings",
    "PYTHONPATH": str(ROOT),
    "SPINNERET_THROTTLE": "on",
}


class Site(NamedTuple):
    mode: str
    servers: list[Server]

    def megabytes(self) -> float:
        """The resident memory of the web servers."""
        return sum(int(each.memory_info().rss) for each in self._processes()) / 1e6

    def seconds(self) -> float:
        """The processor time that the web servers have used."""
        return sum(float(sum(each.cpu_times()[:2])) for each in self._processes())

    def _processes(self) -> list[psutil.Process]:
        return [psutil.Process(server.process.pid) for server in self.servers]


def parser_for(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--scaled", action="store_true", help="PostgreSQL, Redis and two Daphnes")
    return parser


@contextmanager
def running(*, scaled: bool, solver: bool = False, **environment: str) -> Iterator[Site]:
    environment["SPINNERET_SOLVER"] = "on" if solver else "off"
    if scaled:
        with scaled_site(**_SETTINGS | environment) as site, ExitStack() as stack:
            if solver:
                worker = stack.enter_context(site.servers[0].spawn("worker", "--solver"))
                stack.callback(worker.kill)
            yield Site("scaled", list(site.servers))
    else:
        with Server(**_SETTINGS | environment) as server:
            yield Site("embedded", [server])
