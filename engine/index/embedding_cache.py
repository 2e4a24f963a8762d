"""One model's embeddings by text, shared by all of this user's projects."""

import hashlib
import logging
import sqlite3
import zlib
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TypeVar

import numpy as np

from engine import caches
from engine.index.models import Model
from engine.index.vectors import Vectors
from engine.store.files import connect, journal_of

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, checksum INTEGER)"
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), digest_size=16).digest()


class EmbeddingCache:
    """It never fails: what cannot be read or kept is embedded again."""

    def __init__(self, model: Model) -> None:
        self.path = caches.folder("embeddings") / f"{caches.name_for(model.digest)}.sqlite"
        self._bytes = model.width * np.dtype(np.float32).itemsize

    def _attempt(self, job: Callable[[sqlite3.Connection], _T]) -> _T | None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(connect(self.path, create=True)) as connection:
                # Each row has its checksum, so a power cut costs only time.
                connection.execute("PRAGMA synchronous = OFF")
                connection.execute(_TABLE)
                return job(connection)
        except (OSError, sqlite3.Error) as error:
            _log.warning("The cache of embeddings could not be used: %s", error)
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if isinstance(error, sqlite3.Error) and code not in (*_BUSY, *_NO_ROOM):
                for path in (self.path, journal_of(self.path)):
                    with suppress(OSError):
                        path.unlink()
            return None

    def read(self, texts: Sequence[str]) -> dict[int, Vectors]:
        """By position in `texts`, of which there are at most a few hundred."""
        keys = [_key(text) for text in texts]
        query = f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
        rows = self._attempt(lambda connection: connection.execute(query, keys).fetchall())
        sound = {
            key: np.frombuffer(vector, np.float32)
            for key, vector, checksum in rows or ()
            if isinstance(vector, bytes)
            and len(vector) == self._bytes
            and zlib.crc32(key + vector) == checksum
        }
        return {at: sound[key] for at, key in enumerate(keys) if key in sound}

    def write(self, texts: Sequence[str], vectors: Vectors) -> None:
        pairs = zip(map(_key, texts), (vector.tobytes() for vector in vectors), strict=True)
        rows = [(key, vector, zlib.crc32(key + vector)) for key, vector in pairs]

        def insert(connection: sqlite3.Connection) -> None:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)
            connection.execute("COMMIT")

        self._attempt(insert)
