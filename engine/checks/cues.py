"""Which letters in a translated verse show that a source word was rendered.

A cue is a word, or a few letters of one, that keeps the source word's company. Counting verses is
enough for that, so checking needs no study by the drafter and never waits for it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.checks.reading import Reading, Wording, bare

_PIECE = 4
_MOST_CUES = 6
_MOST_VERSES = 400
_LEAST_LIFT = 4.0
_LEAST_PRECISION = 0.12


@lru_cache(maxsize=1 << 16)
def _pieces(word: str) -> tuple[str, ...]:
    padded = f" {bare(word)} "
    return padded, *(padded[at : at + _PIECE] for at in range(len(padded) - _PIECE + 1))


def pieces(wording: Wording) -> set[str]:
    return {piece for word in wording.units() for piece in _pieces(word)}


class Cued(NamedTuple):
    cues: frozenset[str]
    verses: int
    misses: int
    """The verses with the source word and none of its cues."""
    chance: float
    """That any verse has one of the cues."""


class Cues:
    def __init__(self, readings: Iterable[Reading]) -> None:
        numbers: dict[str, int] = {}
        self._rows = []
        self._holders: dict[str, list[int]] = {}
        for row, reading in enumerate(readings):
            held = [numbers.setdefault(p, len(numbers)) for p in sorted(pieces(reading.target))]
            self._rows.append(np.array(held, np.int32))
            for meaning in set(reading.meanings):
                self._holders.setdefault(meaning, []).append(row)
        self._pieces = list(numbers)
        self._verses = np.bincount(np.concatenate(self._rows))
        self._known: dict[str, Cued] = {}

    def of(self, meaning: str) -> Cued:
        if meaning not in self._known:
            self._known[meaning] = self._find(self._holders.get(meaning, []))
        return self._known[meaning]

    def _find(self, holders: list[int]) -> Cued:
        """Takes the best cue, then the best for the verses that lack it, and so on."""
        if len(holders) < 2:
            return Cued(frozenset(), len(holders), len(holders), 0.0)
        rows = [self._rows[row] for row in holders[:: -(-len(holders) // _MOST_VERSES)]]
        owners = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        found, which, both = np.unique(
            np.concatenate(rows), return_inverse=True, return_counts=True
        )
        overall = self._verses[found]
        precision = np.minimum((both - 1) * len(holders) / len(rows) / overall, 1)
        base = len(holders) / len(self._rows)
        fit = (precision > min(_LEAST_LIFT * base, (1 + 2 * base) / 3)) & (
            precision > _LEAST_PRECISION
        )
        lacking, cues, absent = np.ones(len(rows), bool), set(), 1.0
        for _ in range(_MOST_CUES):
            gains = np.bincount(which[lacking[owners]], minlength=len(found))
            worth = fit * (gains - 1) * np.sqrt(precision)
            if worth[best := int(worth.argmax())] <= 0:
                break
            cues.add(self._pieces[found[best]])
            lacking[owners[which == best]] = False
            absent *= 1 - overall[best] / len(self._rows)
        misses = round(lacking.mean() * len(holders))
        return Cued(frozenset(cues), len(holders), misses, float(1 - absent))
