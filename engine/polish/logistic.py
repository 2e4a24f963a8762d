"""Logistic regression, for models that are fitted to one project in a moment."""

from dataclasses import dataclass

import numpy as np

from engine.numeric.compiled import Array

_STEPS = 12
_WIDEST = 5.0
"""In standard deviations. One wild feature must not outvote all the others."""


@dataclass(frozen=True)
class Logistic:
    mean: Array
    spread: Array
    weights: Array

    def odds(self, rows: Array) -> Array:
        """The log odds that each row is faulty."""
        return _scaled(rows, self.mean, self.spread) @ self.weights


def _scaled(rows: Array, mean: Array, spread: Array) -> Array:
    return np.column_stack([np.clip((rows - mean) / spread, -_WIDEST, _WIDEST), np.ones(len(rows))])


def fit(sound: Array, faulty: Array, ridge: float, faulty_weight: float = 1.0) -> Logistic:
    """By Newton's method. `ridge` holds the weights down, which matters while rows are few."""
    rows = np.vstack([sound, faulty])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    rows = _scaled(rows, mean, spread)
    wanted = np.arange(len(rows)) >= len(sound)
    worth = np.where(wanted, faulty_weight, 1.0)
    weights, penalty = np.zeros(rows.shape[1]), np.append(np.full(len(mean), ridge), 0.01)
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        slope = rows.T @ (worth * (chances - wanted)) + penalty * weights
        curvature = (rows.T * (worth * chances * (1 - chances))) @ rows + np.diag(penalty)
        weights -= np.linalg.solve(curvature, slope)
    return Logistic(mean, spread, weights)
