"""What a verse says, put back into a language that its reviewer reads."""

from dataclasses import dataclass

from engine.manuscript.manuscript import Manuscript
from engine.manuscript.people import People
from engine.review.notes import one_line, storable
from engine.scripture.references import Ref
from engine.store.facts import Event

BACK_TRANSLATION = "back-translation"


@dataclass(frozen=True, slots=True)
class BackTranslation:
    text: str
    usfm: str
    """The verse that it was made from."""
    machine: bool
    author: str
    created_at: str
    out_of_date: bool


class BackTranslations:
    def __init__(self, manuscript: Manuscript, people: People) -> None:
        self._manuscript, self._store, self._people = manuscript, manuscript.store, people

    def _last(self, ref: Ref) -> Event | None:
        return next(reversed(self._store.events(BACK_TRANSLATION, subject=str(ref))), None)

    def get(self, ref: Ref | str) -> BackTranslation | None:
        verse = self._manuscript.verse(ref)
        if not (event := self._last(verse.ref)) or not event.data["text"]:
            return None
        text, usfm, machine = (event.data[name] for name in ("text", "usfm", "machine"))
        return BackTranslation(
            text, usfm, machine, event.author, event.created_at, usfm != verse.usfm
        )

    def write(
        self, ref: Ref | str, text: str, seen: str, *, machine: bool = False, finished: bool = True
    ) -> BackTranslation | None:
        """`seen` is the USFM that it renders. No text removes it.

        What is saved in the midst of typing is not `finished`, and stays out of the changelog.
        """
        text = storable(text)
        data = {"text": text, "usfm": seen, "machine": machine}
        with self._manuscript.lock:
            ref = self._manuscript.verse(ref).ref
            last = self._last(ref)
            if (last.data != data or (finished and not last.summary)) if last else text:
                event = Event(
                    author=self._people.author,
                    topic=BACK_TRANSLATION,
                    kind="removed" if not text else "drafted" if machine else "written",
                    subject=str(ref),
                    ref=str(ref),
                    summary=(one_line(text) or str(ref)) if finished else "",
                    data=data,
                )
                self._store.add([event])
            return self.get(ref)
