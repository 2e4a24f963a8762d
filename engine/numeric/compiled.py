"""The decorator that compiles a function with Numba and keeps the machine code on disk."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
_F = TypeVar("_F", bound=Callable[..., Any])


def _fingerprint() -> str:
    """Numba misses changes to a kernel's callees, so all kernel sources name the cache together."""
    checksum = 0
    for path in sorted(Path(__file__).resolve().parents[1].rglob("*.py")):
        source = path.read_bytes()
        if b"\n@kernel" in source:
            checksum = zlib.crc32(source, checksum)
    return f"{checksum:08x}"


FINGERPRINT = _fingerprint()
CACHE = platformdirs.user_cache_path("tertius", appauthor=False) / "kernels" / FINGERPRINT


def kernel(function: _F) -> _F:
    """Kernels release the GIL and check no bounds: callers size the arrays."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(CACHE)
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
