"""Where derived data is kept: in the user's cache folder, where any of it may be deleted."""

import hashlib
import os
import zlib
from functools import cache
from pathlib import Path
from tokenize import TokenError
from zipfile import BadZipFile

import platformdirs

DAMAGE = (OSError, BadZipFile, EOFError, KeyError, ValueError, SyntaxError, TokenError, zlib.error)
"""What reading a zip of arrays raises when it is missing or damaged."""
_ENGINE = Path(__file__).resolve().parent


def folder(name: str) -> Path:
    """`TERTIUS_CACHE` names another place for all of them."""
    root = os.environ.get("TERTIUS_CACHE") or platformdirs.user_cache_path("tertius", False)
    return Path(root) / name


@cache
def fingerprint(*packages: str, holding: bytes = b"") -> str:
    """Names the code that makes a cache, so that other code never reads it."""
    checksum = 0
    for package in packages:
        for path in sorted((_ENGINE / package).rglob("*.py")):
            if holding in (source := path.read_bytes()):
                checksum = zlib.crc32(source, checksum)
    return f"{checksum:08x}"


def kernel_folder() -> Path:
    """Numba misses changes to a kernel's callees, so all their sources name the folder."""
    return folder("kernels") / fingerprint(".", holding=b"\n@kernel")


def name_for(text: str) -> str:
    """A file name that stands for `text`, whatever that holds."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]
