"""A reviewer's work on verses."""

from dataclasses import dataclass

from engine.assistant import overrules
from engine.assistant.assistant import Assistant
from engine.assistant.parts import Parts
from engine.manuscript.verses import Verse
from engine.review.approvals import Approvals, Entry
from engine.review.back_translations import BackTranslation, BackTranslations
from engine.review.glosses import GlossedWord
from engine.review.history import History
from engine.review.notes import Notes, PlacedThread
from engine.scripture.references import Ref


@dataclass(frozen=True)
class Dossier:
    """What a reviewer needs to decide on a verse, all as of one moment."""

    verse: Verse
    entry: Entry
    obstacle: str
    """Why it cannot be approved, if it cannot."""
    threads: tuple[PlacedThread, ...]
    back_translation: BackTranslation | None


class Reviewing:
    def __init__(self, assistant: Assistant, parts: Parts) -> None:
        self._assistant, self._parts = assistant, parts
        manuscript, people = parts.manuscript, parts.people
        self.notes = Notes(manuscript, people)
        self.approvals = Approvals(
            manuscript, people, self.notes, parts.learnings, parts.exceptions
        )
        self.back_translations = BackTranslations(manuscript, people)
        self.history = History(manuscript, people)

    def dossier(self, ref: Ref | str) -> Dossier:
        with self._parts.manuscript.lock:
            verse = self._parts.manuscript.verse(ref)
            return Dossier(
                verse,
                self.approvals.entry(ref),
                self.approvals.obstacle(verse),
                tuple(self.notes.placed(ref)),
                self.back_translations.get(ref),
            )

    def gloss(self, ref: Ref | str, text: str | None = None) -> list[GlossedWord]:
        """Of the verse's words, or of `text` as if those were its words. It may have to study."""
        # The counting modules load Numba, so they load on need.
        from engine.assistant.glossing import gloss

        manuscript = self._parts.manuscript
        verse = manuscript.verse(ref)
        book = manuscript.book(verse.ref.book)
        with self._assistant.holding("") as learner:
            best = learner.source
        having = [s for s in (best, *manuscript.shelf.sources) if book.match(s, verse.ref)]
        source = next(filter(self._assistant.has_studied, having), best)
        with self._assistant.holding(source.name) as learner:
            match = book.match(learner.source, verse.ref)
            return gloss(
                learner.drafter.knowledge,
                learner.drafter.verses.get(str(match.refs[0])) if match else None,
                book.source_text(learner.source, verse.ref),
                verse.text if text is None else text,
                overrules.rulings(self._parts.decisions),
            )
