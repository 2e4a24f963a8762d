"""The local drafter: learns from verse pairs, then drafts and completes. For one thread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.drafting import study
from engine.drafting.completion import Completer, Completion
from engine.drafting.drafts import Draft, compose
from engine.drafting.knowledge import Knowledge
from engine.drafting.lessons import pose
from engine.drafting.network import one_core
from engine.drafting.predictor import EXACT, Predictor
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
        self._random = np.random.default_rng(0)
        self._open: tuple[AnnotatedText, Workspace, Completer] | None = None

    def study(
        self, pairs: Sequence[Pair], progress: Progress = silent, rehearsed: int = REHEARSED
    ) -> None:
        """Take in many verses: faster than one at a time, and with better links."""
        self._open = None
        bulk = len(pairs) - min(rehearsed, len(pairs) // 2)
        for done, pair in enumerate(pairs[:bulk]):
            if done % 100 == 0:
                progress("Reading your translation", done, bulk)
            self.forget(pair.key)
            self.verses[pair.key] = self.knowledge.add(
                source_segment(pair.source), self.knowledge.segment(pair.target)
            )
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
                self.verses[pair.key] = self._count(source_segment(pair.source), target)
                return
            space = self.workspace(pair.source)
            lesson = pose(self.predictor, space, target, self._random)
            chances = self.predictor.words.train(lesson.words, LEARNING_RATE)[
                : len(target.terms), :, EXACT
            ]
            self.shifts.observe(
                space, target, lesson.slots[: len(chances)], chances, len(knowledge.corpus)
            )
            verse = self.verses[pair.key] = self._count(space.source, target)
            links = knowledge.corpus.tables.links[knowledge.corpus.target_rows(verse)]
            self.predictor.positions.train(lesson.positions(links), 3 * LEARNING_RATE)

    def _count(self, source: Segment, target: Segment) -> int:
        self._open = None
        verse = self.knowledge.add(source, target)
        self.knowledge.realign([verse])
        self.knowledge.learn_order([verse])
        return verse

    def forget(self, key: str) -> None:
        """Withdraw what a verse taught, if it was learned."""
        if key in self.verses:
            self._open = None
            verse = self.verses.pop(key)
            self.knowledge.withdraw(verse)
            self.shifts.withdraw(verse)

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

    def draft(self, source: AnnotatedText) -> Draft:
        if not self.verses:
            return Draft()
        with one_core():
            space = self.workspace(source)
            return compose(self.predictor, space, self.shifts.in_force(space))[0]

    def complete(self, source: AnnotatedText, typed: str, least_chance: float = 0.0) -> Completion:
        if not self.verses:
            return Completion()
        with one_core():
            return self._opened(source)[2].complete(typed, least_chance)
