"""Says so if the site cannot be installed on this Python. `make` runs it before pip."""

import platform
import sys


def fault(version: "tuple[int, ...]", system: str, machine: str) -> str:
    if version < (3, 11):
        return "Python 3.11 or later is needed."
    if version >= (3, 14) and (system, machine) == ("darwin", "x86_64"):
        return "On an Intel Mac, Python 3.11 to 3.13 is needed: Numba has no build for a later one."
    return ""


if __name__ == "__main__":
    found = fault(sys.version_info[:2], sys.platform, platform.machine())
    if found:
        sys.exit(f"{found} Delete .venv if it is there, and try: make PYTHON=python3.13")
