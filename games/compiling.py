"""Compiling the inner loops with Numba: once, from their annotations, and kept on disk."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_type_hints

import numba
import numpy as np

_Function = TypeVar("_Function", bound=Callable[..., Any])
_numba: Any = numba

Row = Annotated[Any, _numba.uint8[::1]]
Rows = Annotated[Any, _numba.uint8[:, ::1]]
Ints = Annotated[Any, _numba.int32[::1]]
Longs = Annotated[Any, _numba.int64[::1]]
Floats = Annotated[Any, _numba.float32[::1]]

#: Widens a byte. Left alone, Numba would do its sums unsigned, and mixed sums as floats.
wide = cast(Callable[[Any], int], np.int64)

_PLAIN = {int: _numba.int64, float: _numba.float64, bool: _numba.boolean, type(None): _numba.void}
_kernels: defaultdict[str, list[Any]] = defaultdict(list)


def record(file: str, /, **fields: Any) -> np.dtype[np.void]:
    """A C struct, whose last field is named after the source of the package that holds `file`.

    Numba's cache notices a change to a function's own file, but not to what it calls in another.
    It does notice a change to the type of an argument.
    """
    source = b"".join(path.read_bytes() for path in sorted(Path(file).parent.glob("*.py")))
    fields[f"source_{hashlib.sha256(source).hexdigest()[:12]}"] = "u1"
    return np.dtype(list(fields.items()), align=True)


def one(dtype: np.dtype[np.void]) -> Any:
    return _numba.from_dtype(dtype)


def many(dtype: np.dtype[np.void]) -> Any:
    return one(dtype)[::1]


def compiled(function: _Function) -> _Function:
    """Mark a function for `compile_package`. It must follow those it calls, and make no arrays."""
    # Counting references to arrays would cost more than the work that most of these do.
    options = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "nogil": True}
    try:
        kernel = _numba.njit(cache=True, **options)(function)
    except RuntimeError:  # No folder can be written to, so every process compiles for itself.
        kernel = _numba.njit(**options)(function)
    _kernels[function.__module__.rpartition(".")[0]].append(kernel)
    return cast(_Function, kernel)


def compile_package(package: str) -> None:
    """Compile a package's functions, or load them from Numba's cache. Later calls cost nothing."""
    for kernel in _kernels[package]:
        if not kernel.overloads:
            hints = get_type_hints(kernel.py_func, include_extras=True).values()
            *arguments, result = (_PLAIN.get(hint) or hint.__metadata__[0] for hint in hints)
            kernel.compile(result(*arguments))
            kernel.disable_compile()
