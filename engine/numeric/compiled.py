"""The decorator that compiles a function with Numba and keeps the machine code on disk."""

import builtins
import dis
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from engine.caches import kernel_folder

Array: TypeAlias = NDArray[Any]
_F = TypeVar("_F", bound=Callable[..., Any])
_ALLOCATORS = {"arange", "copy", "empty", "full", "ones", "zeros"}
wide = cast("Callable[[Any], int]", np.int64)
"""A kernel is compiled anew for each width of integer and each literal: this keeps it to one."""
single = cast("Callable[[float], float]", np.float32)


def _gives_array(function: object) -> bool:
    return "array" in str(getattr(function, "__annotations__", {}).get("return")).lower()


def _holds_new_arrays(function: Callable[..., Any]) -> bool:
    """Only such a kernel needs Numba to count references, which takes half of the others' time.

    A callee that is not defined yet might return an array, and so counts as one that does.
    """
    known = vars(builtins) | function.__globals__
    used = (step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL")
    gets_array = any(
        name not in known or _gives_array(getattr(known[name], "py_func", None)) for name in used
    )
    return gets_array or _gives_array(function) or bool(_ALLOCATORS & {*function.__code__.co_names})


def kernel(function: _F) -> _F:
    """Kernels release the GIL and check no bounds: callers size the arrays."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(kernel_folder())
    try:
        jit = numba.njit(
            cache=True,
            nogil=True,
            fastmath=True,
            error_model="numpy",
            _nrt=_holds_new_arrays(function),
        )
        return cast("_F", jit(function))
    finally:
        config.CACHE_DIR = usual


def with_room(array: Array, rows: int) -> Array:
    """`array`, or a longer copy of it padded with zeros, with at least `rows` rows."""
    if rows <= len(array):
        return array
    grown = np.zeros((max(rows, len(array) * 3 // 2), *array.shape[1:]), array.dtype)
    grown[: len(array)] = array
    return grown
