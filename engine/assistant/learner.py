"""A drafter for one source, and the means to keep it in step with the translation."""

import logging
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from engine import caches
from engine.assistant.evidence import Evidence, evidence_at
from engine.assistant.suggestion import Suggestion, place_breaks
from engine.drafting import examples, snapshot, study
from engine.drafting.drafter import Drafter, Pair
from engine.drafting.knowledge import Knowledge
from engine.drafting.predictor import SHIPPED_WEIGHTS
from engine.drafting.renderings import first_met, renderings
from engine.drafting.results import Completion, Example
from engine.drafting.workspace import COMMON, Workspace
from engine.errors import StorageError
from engine.manuscript.manuscript import Manuscript
from engine.patterns.corpus import WORD_ID
from engine.patterns.terms import source_segment
from engine.progress import Progress
from engine.scripture.references import Ref
from engine.store.facts import Text
from engine.store.files import replacing
from engine.text.annotated import AnnotatedText

EXAMPLES_SHOWN = 5
_CACHES_KEPT = 12
_LIKELY_NEEDED = 0.25
_log = logging.getLogger(__name__)


@cache
def _code_version() -> str:
    code = caches.fingerprint("drafting", "patterns", "text", "formats")
    return f"{code}{zlib.crc32(SHIPPED_WEIGHTS.read_bytes()):08x}"


def _cache_file(source: Text) -> Path:
    return caches.folder("drafters") / f"{caches.name_for(source.text_id)}-{_code_version()}.zip"


def _pairs(evidence: Iterable[Evidence]) -> list[Pair]:
    pairs = (Pair(*item.texts()) for item in evidence)
    return [pair for pair in pairs if pair.source.text and pair.target]


def fit(evidence: list[Evidence], letters: str) -> float:
    """How well the source foretells these verses, in nats a word, each left out in turn."""
    knowledge = Knowledge(letters)
    for pair in _pairs(evidence):
        knowledge.add(source_segment(pair.source), knowledge.segment(pair.target))
    if not len(knowledge.corpus):
        return 0.0
    study.align_all(knowledge)
    return float(np.mean(knowledge.fits[: len(knowledge.corpus)]))


class Learner:
    def __init__(self, source: Text, drafter: Drafter, marks: dict[str, int]) -> None:
        self.source, self.drafter, self.marks = source, drafter, marks
        self.cursor = 0
        """How many of the manuscript's changes it has seen."""
        self._saved = False

    @classmethod
    def studied(
        cls, source: Text, letters: str, evidence: list[Evidence], progress: Progress
    ) -> "Learner":
        drafter = Drafter(letters)
        drafter.study(_pairs(evidence), progress)
        return cls(source, drafter, {str(item.ref): item.mark for item in evidence})

    @classmethod
    def cached(cls, source: Text) -> "Learner | None":
        try:
            learner = cls(source, *snapshot.load(_cache_file(source)))
        except FileNotFoundError:
            return None
        except (
            OSError,
            BadZipFile,
            EOFError,
            KeyError,
            ValueError,
            NotImplementedError,
            RuntimeError,
            zlib.error,
        ):
            _log.warning("A damaged cache is being rebuilt", exc_info=True)
            return None
        learner._saved = True
        return learner

    def save(self) -> None:
        """Failing costs only time at the next start, so it is logged and no more."""
        if self._saved or not self.marks:
            return
        path = _cache_file(self.source)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as partial:
                snapshot.save(self.drafter, self.marks, partial)
            for old in sorted(path.parent.iterdir(), key=lambda p: p.stat().st_mtime)[
                :-_CACHES_KEPT
            ]:
                old.unlink()
        except (OSError, StorageError):
            _log.warning("What was learned could not be cached", exc_info=True)
        else:
            self._saved = True

    def update(self, key: str, evidence: Evidence | None) -> list[tuple[str, str]]:
        """Learn a pair, or withdraw it. Returns the new word pairs that it taught."""
        if self.marks.get(key) == (evidence and evidence.mark):
            return []
        self._saved = False
        self.drafter.forget(key)
        self.marks.pop(key, None)
        taught = []
        if evidence:
            for pair in _pairs([evidence]):
                self.drafter.learn(pair)
                taught = first_met(
                    self.drafter.knowledge, self.drafter.verses[key], source_segment(pair.source)
                )
            self.marks[key] = evidence.mark
        return taught

    def catch_up(self, manuscript: Manuscript) -> list[tuple[str, str]]:
        taught = []
        while self.cursor < len(manuscript.changes):
            ref = manuscript.changes[self.cursor]
            book = manuscript.book(ref.book)
            if match := book.match(self.source, ref):
                taught = self.update(str(match.refs[0]), evidence_at(book, self.source, ref))
            self.cursor += 1
        return taught

    def complete(
        self, key: str, source: AnnotatedText, typed: str, least_chance: float
    ) -> Completion:
        self.drafter.set_aside(key)
        return self.drafter.complete(source, typed, least_chance)

    def suggest(
        self, manuscript: Manuscript, ref: Ref, effectiveness: Callable[[str], float]
    ) -> Suggestion:
        book, drafter = manuscript.book(ref.book), self.drafter
        match, source = book.match(self.source, ref), book.source_text(self.source, ref)
        assert match
        drafter.set_aside(str(match.refs[0]))
        if not drafter.known:
            return Suggestion(ref, source, self.source.name)
        draft, shares = drafter.draft(source)
        space = drafter.workspace(source)
        chosen = examples.choose(
            space, shares, EXAMPLES_SHOWN, lambda v: effectiveness(drafter.keys[v])
        )
        words, chances = examples.needs(space, shares)
        needed = set(words[chances >= _LIKELY_NEEDED].tolist())
        return Suggestion(
            ref,
            source,
            self.source.name,
            drafter.known,
            draft,
            tuple(self._example(manuscript, space, needed, *choice) for choice in chosen),
            renderings(space),
            place_breaks(draft, source.text, book.source_breaks(self.source, ref)),
        )

    def _example(
        self,
        manuscript: Manuscript,
        space: Workspace,
        needed: set[int],
        verse: int,
        score: float,
        features: dict[str, float],
        added: dict[int, float],
    ) -> Example:
        knowledge, key = self.drafter.knowledge, self.drafter.keys[verse]
        ref = Ref.parse(key)
        source = source_segment(manuscript.book(ref.book).source_text(self.source, ref))
        target = knowledge.target(verse)
        words = space.tables.target[knowledge.corpus.target_rows(verse), WORD_ID].tolist()
        often = max(COMMON * self.drafter.known, 5)
        telling = {
            word: token
            for word, token in zip(words, target.tokens, strict=False)
            if knowledge.uses[word] <= often
        }
        ours = {
            term.root or term.key
            for term, seen in zip(space.source.terms, space.seen, strict=True)
            if seen <= often
        }
        supplied = sorted(
            (word for word in added if word in telling and word in needed),
            key=lambda word: -added[word],
        )
        return Example(
            ref=key,
            source=source.text,
            target=target.text,
            source_marks=tuple(
                (t.start, t.end)
                for t, term in zip(source.tokens, source.terms, strict=False)
                if t.is_word and (term.root or term.key) in ours
            ),
            target_marks=tuple(
                (t.start, t.end)
                for t, word in zip(target.tokens, words, strict=False)
                if word in needed and word in telling
            ),
            supplies=tuple(telling[word].text for word in supplied),
            score=round(score, 4),
            features=tuple((name, round(float(value), 4)) for name, value in features.items()),
        )
