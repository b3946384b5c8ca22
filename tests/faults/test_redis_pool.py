import subprocess

from tests.support.server import MANAGE

_LEAVE_TOGETHER = """
import asyncio
from channels.layers import get_channel_layer

async def leave(layer):
    await asyncio.gather(*(layer.group_discard("crowd", f"socket{n}") for n in range(300)))

asyncio.run(leave(get_channel_layer()))
"""


def test_hundreds_of_sockets_can_leave_their_groups_at_once(site):
    command = [*MANAGE, "shell", "--no-imports", "-c", _LEAVE_TOGETHER]
    result = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
