"""A race's sockets, in a process of their own, so that reading them delays no move being timed."""

import asyncio
import json
import re
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.connection import Connection

from websockets.asyncio.client import ClientConnection, connect

_AS_OF = re.compile(r'"as_of":"([^"]+)"')


@dataclass
class Heard:
    #: For each socket, when each message came and which reading it carried.
    arrivals: list[list[tuple[float, str]]] = field(default_factory=list)
    #: For each reading, every racer's cards home plus cards turned up, by the number of their seat.
    readings: dict[str, dict[int, int]] = field(default_factory=dict)
    size: int = 0


@contextmanager
def listening(sockets: list[tuple[str, str]]) -> Iterator[Heard]:
    """Holds these sockets, each an address and its cookies. What they heard is filled in after."""
    context, heard = get_context("spawn"), Heard()
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(sockets, theirs), daemon=True)
    process.start()
    theirs.close()
    ours.recv()
    yield heard
    ours.send("stop")
    vars(heard).update(vars(ours.recv()))
    process.join()


def _run(sockets: list[tuple[str, str]], pipe: Connection) -> None:
    pipe.send(asyncio.run(_listen(sockets, pipe)))


async def _listen(sockets: list[tuple[str, str]], pipe: Connection) -> Heard:
    heard, texts = Heard(), dict[str, str]()

    async def read(socket: ClientConnection) -> None:
        arrivals: list[tuple[float, str]] = []
        heard.arrivals.append(arrivals)
        while True:
            text = str(await socket.recv())
            reading = _AS_OF.findall(text[-400:])[0]
            arrivals.append((time.time(), reading))
            texts[reading] = text

    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        readers = []
        for url, cookies in sockets:
            opening = connect(url, additional_headers={"Cookie": cookies}, proxy=None)
            readers.append(group.create_task(read(await stack.enter_async_context(opening))))
        pipe.send("ready")
        await asyncio.to_thread(pipe.recv)
        for reader in readers:
            reader.cancel()
    for reading, text in texts.items():
        rows = json.loads(text)["standings"]
        heard.readings[reading] = {row["id"]: row["progress"] + row["turned_up"] for row in rows}
        heard.size = max(heard.size, len(text))
    return heard
