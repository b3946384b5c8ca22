"""Starting one of the site's modules in a process of its own."""

import os
import sys
from typing import Any


def python(module: str, *arguments: str) -> dict[str, Any]:
    """For `subprocess`. The child finds modules where we do, and none in its working folder."""
    return {
        "args": [sys.executable, "-P", "-m", module, *arguments],
        "env": os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    }
