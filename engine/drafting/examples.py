"""Chooses the examples for a verse: each adds the most words that it is expected to need."""

from collections.abc import Callable

import numpy as np

from engine.drafting.sheet import EXAMPLES_USED, IN_CONTEXT, SLOTS_USED
from engine.drafting.workspace import Workspace
from engine.numeric.compiled import Array
from engine.patterns.corpus import WORD_ID
from engine.patterns.vocabulary import KIND, MARK
from engine.ranking.coverage import supply

_POOL = 120


def needs(space: Workspace, shares: dict[int, float]) -> tuple[Array, Array]:
    """Target words, and for each the chance that the finished verse holds it."""
    sheet = space.sheet
    used = sheet.sizes[SLOTS_USED]
    chances = 0.5 * (1 - np.exp(-sheet.evidence[:used, IN_CONTEXT].sum(axis=1)))
    for slot, share in shares.items():
        chances[slot] += 0.5 * share
    kept = (sheet.word_of[:used] > 0) & (sheet.views[:used, KIND] < MARK) & (chances > 0.01)
    return sheet.word_of[:used][kept].astype(np.int64), chances[kept].astype(np.float64)


def choose(
    space: Workspace, shares: dict[int, float], count: int, effectiveness: Callable[[int], float]
) -> list[tuple[int, float, dict[str, float], dict[int, float]]]:
    """For each example: its verse, score and features, and the words that it adds."""
    corpus, sheet = space.knowledge.corpus, space.sheet
    words, chances = needs(space, shares)
    similar = dict(
        zip(
            sheet.examples[: sheet.sizes[EXAMPLES_USED]].tolist(),
            sheet.example_likeness.tolist(),
            strict=False,
        )
    )
    scores = supply(space.tables, words, chances / np.sqrt(space.knowledge.uses[words] + 1))
    pool = list(
        dict.fromkeys(
            [*similar, *(v for v in np.argsort(-scores)[:_POOL].tolist() if scores[v] > 0)]
        )
    )
    column = np.full(len(corpus.targets.terms), len(words))
    column[words] = np.arange(len(words))
    holds = np.zeros((len(pool), len(words) + 1), bool)
    for row, verse in enumerate(pool):
        holds[row, column[space.tables.target[corpus.target_rows(verse), WORD_ID]]] = True
    holds = holds[:, :-1]
    likeness = np.array([similar.get(verse, 0.0) for verse in pool])
    helped = np.array([effectiveness(verse) for verse in pool])
    standing = 0.15 * likeness + 0.02 * helped
    left, chosen = chances / max(chances.sum(), 1e-9), []
    for _ in range(min(count, len(pool))):
        gains = holds @ left
        row = int(np.argmax(gains + standing))
        added = np.flatnonzero(holds[row] & (left > 0))
        features = {
            "coverage": gains[row],
            "token overlap": likeness[row],
            "effectiveness": helped[row],
        }
        chosen.append(
            (
                pool[row],
                float(gains[row] + standing[row]),
                features,
                dict(zip(words[added].tolist(), chances[added].tolist(), strict=True)),
            )
        )
        left[added], standing[row] = 0, -np.inf
    return chosen
