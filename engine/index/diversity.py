"""Maximal marginal relevance: a choice that is both relevant and varied."""

import numpy as np
from numpy.typing import ArrayLike

RELEVANCE_SHARE = 0.7


def mmr(
    relevance: ArrayLike, vectors: ArrayLike, count: int, share: float = RELEVANCE_SHARE
) -> list[int]:
    """The positions of up to `count` candidates, in the order chosen.

    Each next one has the most `share × relevance + (1 − share) × novelty`, where novelty is its
    cosine distance to the nearest one already chosen. Rows of `vectors` have length 1 or 0.
    """
    worth, points = share * np.asarray(relevance, np.float64), np.asarray(vectors)
    novelty = np.zeros(len(worth))
    chosen: list[int] = []
    for _ in range(min(count, len(worth))):
        scores = worth + (1 - share) * novelty
        scores[chosen] = -np.inf
        best = int(scores.argmax())
        distances = 1 - points @ points[best]
        novelty = np.minimum(novelty, distances) if chosen else distances
        chosen.append(best)
    return chosen
