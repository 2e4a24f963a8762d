"""Finds the confirmed verses that hold the words which a translation is expected to need."""

import numpy as np

from engine.numeric.compiled import Array, kernel, wide
from engine.numeric.counts import mix
from engine.patterns.corpus import SAME_FORM, TARGET_CHAIN, VERSE, Tables, latest
from engine.patterns.vocabulary import FORM

_LONGEST_CHAIN = 300


@kernel
def supply(tables: Tables, words: Array, worth: Array) -> Array:
    """For each verse, the summed worth of those `words` that it is among the latest to hold."""
    verses = tables.totals[3]
    scores = np.zeros(verses)
    for number in range(len(words)):
        key = mix(TARGET_CHAIN, tables.target_views[words[number], FORM])
        row, before = latest(tables.counts, key, tables.starts[verses, 1]), -1
        for _ in range(_LONGEST_CHAIN):
            if row == 0:
                break
            verse = tables.target[row, VERSE]
            if verse != before:
                scores[verse] += worth[number] * tables.alive[verse]
            row, before = wide(tables.target[row, SAME_FORM]), verse
    return scores
