import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.priority import give_way

pytestmark = [pytest.mark.plain, pytest.mark.skipif(sys.platform != "linux", reason="Linux only")]


def standing():
    return os.nice(0), os.sched_getaffinity(0)


@pytest.mark.parametrize("most", [1, None], ids=["one core", "every core"])
def test_work_that_gives_way_leaves_a_core_free_if_there_is_another(most):
    before = niceness, cores = standing()
    allowed = set(sorted(cores)[:most])
    with ThreadPoolExecutor(1, initializer=os.sched_setaffinity, initargs=(0, allowed)) as thread:
        thread.submit(give_way, 1).result()
        lowered, used = thread.submit(standing).result()
    assert lowered == min(niceness + 1, 19)
    assert used <= allowed
    assert len(used) == max(len(allowed) - 1, 1)
    assert standing() == before
