"""The decorator that compiles a function with Numba and keeps the machine code on disk."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from engine.caches import kernel_folder

Array: TypeAlias = NDArray[Any]
_F = TypeVar("_F", bound=Callable[..., Any])
wide = cast("Callable[[Any], int]", np.int64)
"""A kernel is compiled anew for each width of integer and each literal: this keeps it to one."""
single = cast("Callable[[float], float]", np.float32)


def kernel(function: _F) -> _F:
    """Kernels release the GIL and check no bounds: callers size the arrays."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(kernel_folder())
    try:
        jit = numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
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
