"""The local drafter: learns from verse pairs, then drafts and completes. For one thread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.drafting import study
from engine.drafting.completion import Completer
from engine.drafting.drafts import compose
from engine.drafting.knowledge import Knowledge
from engine.drafting.lessons import pose
from engine.drafting.network import one_core
from engine.drafting.predictor import EXACT, Predictor
from engine.drafting.results import Completion, Draft
from engine.drafting.shifts import Shifts
from engine.drafting.workspace import Workspace
from engine.patterns.terms import Segment, source_segment
from engine.progress import Progress, silent
from engine.text.annotated import AnnotatedText

REHEARSED = 160
"""Of verses studied together, the last so many are predicted first, to fit the networks."""
LEARNING_RATE = 2e-4


class Pair(NamedTuple):
    key: str
    source: AnnotatedText
    target: str


class Drafter:
    def __init__(self, letters: str = "", predictor: Predictor | None = None) -> None:
        self.knowledge = Knowledge(letters)
        self.predictor = predictor or Predictor.load()
        self.shifts = Shifts()
        self.verses: dict[str, int] = {}
        """The corpus's number for each pair that is learned."""
        self.keys: dict[int, str] = {}
        self._aside: int | None = None
        self._random = np.random.default_rng(0)
        self._open: tuple[AnnotatedText, Workspace, Completer] | None = None

    def study(
        self, pairs: Sequence[Pair], progress: Progress = silent, rehearsed: int = REHEARSED
    ) -> None:
        """Take in many verses: faster than one at a time, and with better links."""
        self.set_aside(None)
        self._open = None
        bulk = len(pairs) - min(rehearsed, len(pairs) // 2)
        for done, pair in enumerate(pairs[:bulk]):
            if done % 100 == 0:
                progress("Reading your translation", done, bulk)
            self.forget(pair.key)
            self.verses[pair.key] = self.knowledge.add(
                source_segment(pair.source), self.knowledge.segment(pair.target)
            )
        self.keys = {verse: key for key, verse in self.verses.items()}
        if not self.verses:
            return
        study.align_all(self.knowledge, progress)
        for done, pair in enumerate(pairs[bulk:]):
            progress("Practising on your translation", done, len(pairs) - bulk)
            self._learn(pair)
        study.consolidate(self.knowledge)

    def learn(self, pair: Pair) -> None:
        """Take in one verse, in place of any that had its key."""
        self._learn(pair)
        if study.is_due(self.knowledge):
            study.consolidate(self.knowledge)

    def _learn(self, pair: Pair) -> None:
        self.forget(pair.key)
        knowledge, target = self.knowledge, self.knowledge.segment(pair.target)
        with one_core():
            if not self.verses:
                self._count(pair.key, source_segment(pair.source), target)
                return
            space = self.workspace(pair.source)
            lesson = pose(self.predictor, space, target, self._random)
            chances = self.predictor.words.train(lesson.words, LEARNING_RATE)[
                : len(target.terms), :, EXACT
            ]
            self.shifts.observe(
                space, target, lesson.slots[: len(chances)], chances, len(knowledge.corpus)
            )
            verse = self._count(pair.key, space.source, target)
            links = knowledge.corpus.tables.links[knowledge.corpus.target_rows(verse)]
            self.predictor.positions.train(lesson.positions(links), 3 * LEARNING_RATE)

    def _count(self, key: str, source: Segment, target: Segment) -> int:
        self._open = None
        verse = self.verses[key] = self.knowledge.add(source, target)
        self.keys[verse] = key
        self.knowledge.realign([verse])
        self.knowledge.learn_order([verse])
        return verse

    def forget(self, key: str) -> None:
        """Withdraw what a verse taught, if it was learned."""
        self.set_aside(None)
        if key in self.verses:
            self._open = None
            verse = self.verses.pop(key)
            self.knowledge.withdraw(verse)
            self.shifts.withdraw(verse)

    def set_aside(self, key: str | None) -> None:
        """Do without this verse until the next call or change: it must not be its own example."""
        verse = self.verses.get(key or "")
        if verse != self._aside:
            if self._aside is not None:
                self.knowledge.restore(self._aside)
            if verse is not None:
                self.knowledge.withdraw(verse)
            self._aside, self._open = verse, None

    @property
    def known(self) -> int:
        """How many verses drafts rest on."""
        return len(self.verses) - (self._aside is not None)

    def _opened(self, source: AnnotatedText) -> tuple[AnnotatedText, Workspace, Completer]:
        if self._open is None or self._open[0] != source or self._open[1].is_crowded:
            space = Workspace(self.knowledge, source_segment(source))
            self._open = (
                source,
                space,
                Completer(self.predictor, space, self.shifts.in_force(space)),
            )
        return self._open

    def workspace(self, source: AnnotatedText) -> Workspace:
        return self._opened(source)[1]

    def draft(self, source: AnnotatedText) -> tuple[Draft, dict[int, float]]:
        """The draft, and for each slot of the workspace the share of the samples that held it."""
        if not self.known:
            return Draft(), {}
        with one_core():
            space = self.workspace(source)
            return compose(self.predictor, space, self.shifts.in_force(space))

    def complete(self, source: AnnotatedText, typed: str, least_chance: float = 0.0) -> Completion:
        if not self.known:
            return Completion()
        with one_core():
            return self._opened(source)[2].complete(typed, least_chance)
