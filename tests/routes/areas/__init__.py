"""A module here adds one part of the site to the walk of the routes, and to the API's fuzzing.

It defines any of these:

- `ROWS` and `SOCKETS`, as in `table.py`, and `QUERIES`, as in `test_odd_input.py`.
- `BODIES`: JSON to send to the API's paths that end in each key, in place of a row's fields.
- `things(world)`: makes what its rows name, and returns it by those names.
- `FUZZ_BODIES`: a body that each of its operations accepts.
- `real(scene, operation, name)`: real values of a path parameter, or None if it is not its own.
- `real_fields(scene, operation)`: real values to put in that body.
"""

from importlib import import_module
from pkgutil import iter_modules


def defined(name):
    """What each area that defines `name` has for it."""
    areas = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
    return [getattr(area, name) for area in areas if hasattr(area, name)]


def gathered(name):
    """The entries of every area's list, or the items of its dict."""
    found = defined(name)
    return [entry for each in found for entry in (each.items() if isinstance(each, dict) else each)]
