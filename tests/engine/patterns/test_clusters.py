import numpy as np
import pytest

from engine.patterns.clusters import Clusters


def around(axis, count, seed=0):
    vectors = np.eye(40)[axis] + 0.1 * np.random.default_rng(seed + axis).standard_normal(
        (count, 40)
    )
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def test_a_verse_joins_within_the_threshold_and_moves_the_centroid():
    clusters = Clusters()
    for key, vector in (("a", [1, 0]), ("b", [0.96, 0.28]), ("c", [0, 1])):
        clusters.join(key, np.array(vector, np.float32))
    assert [group.members for group in clusters.groups] == [["a", "b"], ["c"]]
    assert clusters.centroids[0] == pytest.approx([0.98, 0.14])


def test_shared_wording_is_refreshed_at_every_fifth_member():
    clusters, kept = Clusters(), []
    for number in range(6):
        clusters.join(str(number), np.array([1, 0], np.float32))
        kept.append(clusters.groups[0].wording is not None)
        clusters.groups[0].wording = ("a", "b")
    assert kept == [False, True, True, True, False, True]


def test_forming_sets_a_threshold_at_which_like_verses_join():
    vectors = np.vstack([around(axis, 30) for axis in range(3)])
    clusters = Clusters.formed([str(n) for n in range(90)], vectors, lambda: None)
    assert all(len({int(key) // 30 for key in group.members}) == 1 for group in clusters.groups)
    assert sum(clusters.nearest(vector) is not None for vector in around(0, 20, seed=7)) >= 15
    assert clusters.nearest(around(9, 1)[0]) is None
