"""The rows nearest to a vector: exactly, or through an HNSW graph.

A graph is never put on the disk. hnswlib holds the GIL while it saves or loads one, a tenth of a
second for a Bible, and trusts what it loads; while it builds one, it lets other threads run.
"""

from importlib.util import find_spec

import numpy as np

from engine.index.vectors import Rows, Vectors

LINKS = 16
EF_CONSTRUCTION = 200
EF = 50
ROOM = 50_000


def has_hnswlib() -> bool:
    return find_spec("hnswlib") is not None


def exact(vectors: Vectors, known: Rows, query: Vectors, count: int) -> Rows:
    """Of the `known` rows, nearest first."""
    distances = -np.einsum("ij,j->i", vectors, query)[known]
    near = np.argpartition(distances, count)[:count] if count < len(known) else slice(None)
    return known[near][np.lexsort((known[near], distances[near]))]


class Graph:
    """One thread adds to it, and nobody searches meanwhile."""

    def __init__(self, width: int, room: int = ROOM) -> None:
        import hnswlib

        self._index = hnswlib.Index("cosine", width)
        self._index.init_index(room, M=LINKS, ef_construction=EF_CONSTRUCTION)
        self._index.set_ef(EF)
        self._index.set_num_threads(1)

    def __len__(self) -> int:
        return int(self._index.get_current_count())

    def add(self, vectors: Vectors, rows: Rows) -> None:
        if (needed := len(self) + len(rows)) > self._index.get_max_elements():
            self._index.resize_index(2 * needed)
        self._index.add_items(vectors, rows)

    def nearest(self, query: Vectors, count: int) -> Rows | None:
        """None where it cannot reach so many rows, as among many that are the same."""
        try:
            rows, _ = self._index.knn_query(query, min(count, len(self)))
        except RuntimeError:
            return None
        return np.asarray(rows[0], np.intp)
