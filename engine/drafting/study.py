"""Schedules of alignment: for many verses at once, and for upkeep as verses come one by one."""

import numpy as np

from engine.drafting.knowledge import Knowledge
from engine.numeric.compiled import Array
from engine.patterns.word_order import new_weights
from engine.progress import Progress, silent
from engine.wording import marked, tr

STUDYING = marked("Studying your translation")
CONSOLIDATE_EVERY = 50
_SEEDED = 1500
"""Co-occurrence tables are dense, so only this many verses are seeded; the rest lean on them."""
_START_OVER_BELOW = 300
_RECENT = 150
_CHUNK = 250


def align_all(knowledge: Knowledge, progress: Progress = silent) -> None:
    """Align every verse from nothing, and learn spelling and word order from the links."""
    verses = knowledge.corpus.living()
    seeded = verses[:: -(-len(verses) // _SEEDED)]
    progress(tr(STUDYING), 0, 3)
    knowledge.seed(seeded)
    knowledge.realign(seeded, sweeps=2)
    knowledge.learn_spelling()
    if len(seeded) == len(verses):
        knowledge.realign(verses, sweeps=3)
    else:
        for sweep in range(3):
            for done in range(0, len(verses), _CHUNK):
                progress(tr(STUDYING), sweep * len(verses) + done, 3 * len(verses))
                knowledge.realign(verses[done : done + _CHUNK])
        knowledge.learn_spelling()
    knowledge.order = new_weights()
    knowledge.learn_order(verses[-4000:])


def is_due(knowledge: Knowledge) -> bool:
    """A young project changes fast, so it consolidates more often."""
    verses = len(knowledge.corpus)
    return verses % CONSOLIDATE_EVERY == 0 or (
        verses < CONSOLIDATE_EVERY and (verses < 10 or verses % 5 == 0)
    )


def consolidate(knowledge: Knowledge) -> None:
    verses: Array = knowledge.corpus.living()
    if len(verses) < _START_OVER_BELOW:
        align_all(knowledge)
        return
    older = np.random.default_rng(len(knowledge.corpus)).choice(
        verses[:-_RECENT], _RECENT, replace=False
    )
    knowledge.realign([*older, *verses[-_RECENT:]])
    knowledge.learn_spelling()
