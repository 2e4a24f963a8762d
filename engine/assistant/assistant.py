"""Chooses which source to draft from, studies in bulk, and learns verse by verse."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from engine.assistant import lessons, warm_up
from engine.assistant.evidence import Evidence, all_evidence
from engine.assistant.mending import mended_completion
from engine.assistant.parts import Parts
from engine.assistant.source_choice import rank_sources
from engine.assistant.suggestion import Suggestion
from engine.drafting.results import Completion
from engine.learnings.learning import Learning
from engine.manuscript.shelf import Shelf
from engine.progress import Progress, silent
from engine.scripture.references import Ref
from engine.store.facts import Text
from engine.text.annotated import AnnotatedText
from engine.wording import tr

if TYPE_CHECKING:
    from engine.assistant.learner import Learner

_FIRST_LOOK = 1000
"""While a long translation is studied, drafts come from this many of its latest verses."""
_LONG = 4000
_ONE_BY_ONE = 0.25
"""Up to this share of changed verses is learned singly. More calls for a fresh study."""


class Assistant:
    """Safe across threads. While one thread studies, others draft from what was known before."""

    def __init__(self, parts: Parts, letters: str) -> None:
        self._parts, self._manuscript, self.letters = parts, parts.manuscript, letters
        self.studies_by_itself = True
        """False where the caller watches `needs_study`, and has a thread of its own for it."""
        self._turn, self._studying = threading.RLock(), threading.Lock()
        self._learners: dict[str, Learner] = {}
        self._ranked: list[Text] = []
        self._studied: tuple[Shelf, str] | None = None
        self._rank_again_at = 0
        self._news: list[Learning] = []
        self._typing: tuple[Ref, Shelf, Learner, str, AnnotatedText] | None = None

    @property
    def is_ready(self) -> bool:
        """Whether a draft would come without waiting for a study."""
        return bool(self._learners)

    def has_studied(self, source: Text) -> bool:
        return source.text_id in self._learners

    @property
    def needs_study(self) -> bool:
        return self._is_behind() or any(
            learner.context.is_due for learner in list(self._learners.values())
        )

    def _is_behind(self) -> bool:
        manuscript = self._manuscript
        grown = len(self._ranked) > 1 and len(manuscript.changes) >= self._rank_again_at
        return grown or self._studied != (manuscript.shelf, self.letters)

    def study(self, progress: Progress = silent) -> None:
        with self._studying:
            self._study(progress)

    def _study(self, progress: Progress) -> None:
        if self._is_behind():
            self._bring_all_up(progress)
        for learner in list(self._learners.values()):
            if learner.context.is_due:
                learner.context.consolidate(self._turn, progress)

    def _bring_all_up(self, progress: Progress) -> None:
        warm_up.ensure_compiled(progress)
        with self._turn:
            self._parts.record.catch_up()
        manuscript, letters = self._manuscript, self.letters
        shelf, cursor = manuscript.shelf, len(manuscript.changes)
        evidence = {source: all_evidence(manuscript, source, progress) for source in shelf.sources}
        ranked = rank_sources(evidence, letters, progress)
        leading = {
            next(s for s in ranked if code in shelf.codes(s))
            for source in ranked
            for code in shelf.codes(source)
        }
        with self._turn:
            self._ranked = ranked
            self._learners = {
                s.text_id: self._learners[s.text_id] for s in leading if s.text_id in self._learners
            }
        for source in (source for source in ranked if source in leading):
            self._bring_up(source, evidence[source], cursor, progress)
        self._rank_again_at = cursor + max(len(evidence[ranked[0]]) // 2, 10)
        self._studied = shelf, letters

    def _bring_up(
        self, source: Text, evidence: dict[str, Evidence], cursor: int, progress: Progress
    ) -> None:
        """`evidence` is as it stood after `cursor` changes."""
        from engine.assistant.learner import Learner

        learner = self._learners.get(source.text_id) or Learner.cached(source, self._parts)
        if learner and learner.drafter.knowledge.letters == self.letters:
            with self._turn:
                learner.context.source = source
                gone = [key for key in learner.marks if key not in evidence]
                stale = [
                    key for key, item in evidence.items() if learner.marks.get(key) != item.mark
                ]
            if len(gone) + len(stale) <= _ONE_BY_ONE * len(learner.marks):
                self._publish(learner, cursor)
                for done, key in enumerate(gone + stale):
                    progress(tr("Learning new verses"), done, len(gone) + len(stale))
                    with self._turn:
                        learner.update(key, evidence.get(key))
                self._publish(learner, cursor)
                return
        verses = list(evidence.values())
        if len(verses) > _LONG and source.text_id not in self._learners:
            self._publish(
                Learner.studied(source, self.letters, verses[-_FIRST_LOOK:], self._parts, progress),
                cursor,
            )
        learner = Learner.studied(source, self.letters, verses, self._parts, progress)
        learner.save()
        self._publish(learner, cursor)

    def _publish(self, learner: "Learner", cursor: int) -> None:
        with self._turn:
            learner.cursor, self._typing = cursor, None
            self._learners[learner.source.text_id] = learner

    def _study_unless_under_way(self) -> None:
        wanted = self.needs_study and (self.studies_by_itself or not self.is_ready)
        if wanted and self._studying.acquire(blocking=not self.is_ready):
            try:
                self._study(silent)
            finally:
                self._studying.release()

    def _learner_of(self, source: Text) -> "Learner":
        manuscript = self._manuscript
        if source.text_id not in self._learners:
            cursor = len(manuscript.changes)
            self._bring_up(source, all_evidence(manuscript, source, silent), cursor, silent)
        learner = self._learners[source.text_id]
        learner.context.source = source
        learner.catch_up()
        return learner

    def _learner_for(self, ref: Ref) -> "Learner | None":
        """Of the sources that have this verse, the best that has anything to teach."""
        manuscript = self._manuscript
        book = manuscript.book(ref.book)
        current = {source.text_id: source for source in manuscript.shelf.sources}
        learner = None
        for source in (current[ranked.text_id] for ranked in self._ranked):
            if not book.source_text(source, ref).text:
                continue
            learner = self._learner_of(source)
            if learner.marks:
                break
        return learner

    def learn(self) -> list[tuple[str, str]]:
        """Take in what was confirmed or withdrawn. Returns new word pairs from the last of it."""
        self._study_unless_under_way()
        with self._turn:
            taught = [learner.catch_up() for learner in self._learners.values()]
            if not self._manuscript.store.database.read_only and self._has_all_verses():
                self._news += lessons.follow(self._verdicts(), self._parts.learnings)
        return next(filter(None, taught), [])

    def _has_all_verses(self) -> bool:
        """A first look at a long translation must not pass judgment on its corrections."""
        return self._studied == (self._manuscript.shelf, self.letters)

    def _verdicts(self) -> list[lessons.Verdict]:
        """Each source has only its own verses, so one that finds nothing does not overrule."""
        learners = list(self._learners.values())
        verdicts = [v for learner in learners for v in learner.context.judge_corrections()]
        verdicts.sort(key=lambda verdict: verdict.learning is not None)
        return list({v.correction: v for v in verdicts if v.refs or len(learners) == 1}.values())

    def take_news(self) -> list[Learning]:
        """The learnings that corrections have made, restored or archived since the last call."""
        with self._turn:
            news, self._news = self._news, []
        return news

    @contextmanager
    def holding_for(self, ref: Ref) -> Iterator["Learner | None"]:
        """The learner that drafts a verse, if a source has it, for this thread alone."""
        self._study_unless_under_way()
        with self._turn:
            yield self._learner_for(ref)

    def suggest(self, ref: Ref) -> Suggestion:
        with self.holding_for(ref) as learner:
            return learner.suggest(ref) if learner else Suggestion(ref, AnnotatedText(""))

    def complete(self, ref: Ref, typed: str, least_chance: float) -> Completion:
        self._study_unless_under_way()
        manuscript = self._manuscript
        with self._turn:
            if not self._typing or self._typing[:2] != (ref, manuscript.shelf):
                book = manuscript.book(ref.book)
                learner = self._learner_for(ref)
                if not learner or not (match := book.match(learner.source, ref)):
                    return Completion()
                self._typing = (
                    ref,
                    manuscript.shelf,
                    learner,
                    str(match.refs[0]),
                    book.source_text(learner.source, ref),
                )
            _, _, learner, key, source = self._typing
            learner.catch_up()
            completion = learner.drafter.complete(source, typed, least_chance, key)
        if not (matcher := self._parts.learnings.for_drafts).learnings:
            return completion
        return mended_completion(typed, completion, partial(matcher.find, manuscript.verse(ref)))

    @contextmanager
    def holding(self, source_name: str) -> Iterator["Learner"]:
        """The learner for a source, or for the best one, up to date and for this thread alone."""
        self._study_unless_under_way()
        with self._turn:
            sources = {source.text_id: source for source in self._manuscript.shelf.sources}
            named = [source for source in sources.values() if source.name == source_name]
            learner = self._learner_of(named[0] if named else sources[self._ranked[0].text_id])
            learner.drafter.set_aside(None)
            yield learner

    def save(self) -> None:
        with self._turn:
            for learner in self._learners.values():
                learner.save()
