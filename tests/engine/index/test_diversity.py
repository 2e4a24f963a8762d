import numpy as np

from engine.index.diversity import mmr

TWINS_AND_ANOTHER = np.array([[1.0, 0], [1, 0], [0, 1]])


def test_something_new_beats_a_repetition():
    assert mmr([0.9, 0.89, 0.6], TWINS_AND_ANOTHER, 3) == [0, 2, 1]


def test_relevance_counts_for_seven_tenths():
    assert mmr([1, 0.9, 0.9 - 3 / 7 + 0.01], TWINS_AND_ANOTHER, 2) == [0, 2]
    assert mmr([1, 0.9, 0.9 - 3 / 7 - 0.01], TWINS_AND_ANOTHER, 2) == [0, 1]


def test_novelty_is_the_distance_to_the_nearest_one_chosen():
    points = np.array([[1, 0, 0], [0, 1, 0], [1, 0, 0], [0.6, 0.8, 0]])
    assert mmr([1, 0.9, 0.5, 0.5], points, 3) == [0, 1, 3]


def test_it_gives_no_more_than_there_are():
    assert mmr([], np.zeros((0, 2)), 5) == []
    assert mmr([0.1, 0.2], np.zeros((2, 2)), 5) == [1, 0]
