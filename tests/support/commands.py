"""Running Python in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path


def python(*arguments, tmp_path):
    return subprocess.Popen(
        [sys.executable, *arguments],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "SPINNERET_DATA_DIR": str(tmp_path), "PYTHONUNBUFFERED": ""},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
