import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from engine.index.embedding_cache import EmbeddingCache
from engine.index.models import Model

VECTORS = np.array([[1, 0], [0, 1]], np.float32)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TERTIUS_CACHE", str(tmp_path))
    cache = EmbeddingCache(Model(Path(), "one", "aa", 2))
    cache.write(["λόγος", "דבר"], VECTORS)
    return cache


def test_embeddings_are_kept_by_text_and_by_the_models_content(cache):
    found = EmbeddingCache(Model(Path(), "renamed", "aa", 2)).read(["new", "דבר"])
    assert {at: list(vector) for at, vector in found.items()} == {1: [0, 1]}
    assert not EmbeddingCache(Model(Path(), "one", "bb", 2)).read(["דבר"])


def test_a_ruined_file_is_begun_again(cache):
    cache.path.write_bytes(b"rubbish" * 999)
    assert not cache.read(["λόγος"])
    cache.write(["λόγος"], VECTORS[:1])
    assert cache.read(["λόγος"])


def test_a_changed_vector_is_not_trusted(cache):
    with closing(sqlite3.connect(cache.path)) as connection, connection:
        connection.execute("UPDATE vectors SET vector = zeroblob(8) WHERE rowid = 1")
    assert list(cache.read(["λόγος", "דבר"])) == [1]


def test_a_cache_that_cannot_be_written_is_no_failure(cache, monkeypatch):
    monkeypatch.setenv("TERTIUS_CACHE", str(cache.path))
    blocked = EmbeddingCache(Model(Path(), "one", "aa", 2))
    blocked.write(["λόγος"], VECTORS[:1])
    assert not blocked.read(["λόγος"])
