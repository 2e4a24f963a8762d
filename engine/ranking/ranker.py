"""Chooses a verse's examples by maximal marginal relevance, and learns from how they served."""

from dataclasses import dataclass

import numpy as np

from engine.numeric.compiled import Array
from engine.ranking.features import COVERAGE
from engine.ranking.needs import Needs
from engine.ranking.weights import Weights

EXAMPLES_SHOWN = 5
RELEVANCE = 0.7
"""MMR's λ. Novelty, the rest, is the expected coverage that a candidate adds to those chosen."""


@dataclass(frozen=True)
class Pool:
    """The candidates for one verse, a row each, and the words that it may need, a column each."""

    verses: Array
    features: Array
    words: Array
    chances: Array
    holds: Array


@dataclass(frozen=True)
class Choice:
    row: int
    score: float
    features: Array
    """Of every candidate, as they stood at this choice."""
    added: Array
    """The columns of the words that it adds."""


def _relative(gains: Array) -> Array:
    return gains / max(gains.max(), 1e-9)


class Ranker:
    def __init__(self) -> None:
        self.weights, self.needs = Weights(), Needs()

    def choose(self, pool: Pool) -> list[Choice]:
        left, chosen = pool.chances.astype(np.float32), list[Choice]()
        for _ in range(min(EXAMPLES_SHOWN, len(pool.verses))):
            features = pool.features.copy()
            features[:, COVERAGE] = _relative(pool.holds @ left)
            scores = (
                RELEVANCE * features @ self.weights.values + (1 - RELEVANCE) * features[:, COVERAGE]
            )
            scores[[choice.row for choice in chosen]] = -1
            row = int(np.argmax(scores))
            added = np.flatnonzero(pool.holds[row] * left)
            chosen.append(Choice(row, float(scores[row]), features, added))
            left[added] = 0
        return chosen

    def learn(self, chosen: list[Choice], holds: Array, times: Array) -> None:
        """`holds` says which of the finished verse's words each candidate has, shown or not."""
        left, gradients = times.astype(np.float32), []
        for choice in chosen:
            if (gains := holds @ left).any():
                gradients.append(self.weights.gradient(choice.features, _relative(gains)))
            left[holds[choice.row] > 0] = 0
        if gradients:
            self.weights.step(np.mean(gradients, axis=0))
