"""What a translator does to a verse: save, confirm, take a draft or discard it."""

from engine.episodes import outcomes
from engine.episodes.effort import Effort
from engine.errors import BadInputError
from engine.formats.usfm_inline import plain
from engine.manuscript.manuscript import Manuscript, tidied
from engine.manuscript.verses import State, Verse, state_of
from engine.scripture.references import Ref
from engine.store.facts import Episode, Origin


def _letters_of(text: str) -> str:
    """Line breaks that were placed in a draft may add spaces to it, and are no edit."""
    return "".join(text.split())


class Desk:
    """Each action is one transaction."""

    def __init__(self, manuscript: Manuscript) -> None:
        self._manuscript, self._store = manuscript, manuscript.store

    def _origin(self, usfm: str, episode_id: str | None) -> Origin:
        if episode_id is None:
            return Origin.TYPED
        if not (episode := self._store.episode(episode_id)):
            raise BadInputError(f"This project has no episode {episode_id}.")
        untouched = _letters_of(plain(usfm)) == _letters_of(plain(episode.draft))
        return Origin.MACHINE if untouched else Origin.TYPED

    def _was_learned(self, ref: Ref) -> bool:
        return any(revision.confirmed for revision in self._store.history(str(ref)))

    def save(self, ref: Ref, usfm: str, author: str, episode: str | None) -> Verse:
        """Text that is put back as it was confirmed is confirmed again."""
        usfm, manuscript = tidied(usfm), self._manuscript
        with manuscript.lock:
            book = manuscript.book(ref.book)
            restored = bool(usfm) and usfm == book.settled_usfm(ref)
            episode = episode if usfm and not restored else None
            before = book.verse(ref)
            if (usfm, episode) != (before.usfm, before.episode):
                origin = (
                    Origin(book.settled[ref].origin) if restored else self._origin(usfm, episode)
                )
                manuscript.add(
                    ref,
                    manuscript.revision(
                        ref, usfm, author, origin, confirmed=restored, episode=episode
                    ),
                )
            return book.verse(ref)

    def confirm(
        self, ref: Ref, usfm: str, author: str, episode: str | None, effort: Effort, letters: str
    ) -> Verse:
        usfm, manuscript = tidied(usfm), self._manuscript
        if not usfm:
            raise BadInputError(f"{ref} is empty, so there is nothing to confirm.")
        with manuscript.lock:
            book = manuscript.book(ref.book)
            before = book.verse(ref)
            if (before.usfm, before.state) == (usfm, State.CONFIRMED):
                return before
            if episode is None and before.usfm == usfm:
                episode = before.episode
            revision = manuscript.revision(
                ref, usfm, author, self._origin(usfm, episode), confirmed=True, episode=episode
            )
            closing = outcomes.close_all(
                self._store.open_episodes(str(ref)),
                revision,
                effort,
                revising=self._was_learned(ref),
                letters=letters,
            )
            manuscript.add(ref, revision, closing)
            return book.verse(ref)

    def _open_twin(self, episode: Episode) -> Episode | None:
        """The same draft, shown last and still open: looking at it again is no new episode."""
        latest = self._store.open_episodes(episode.ref)[-1:]
        return next(
            (e for e in latest if (e.draft, e.drafter) == (episode.draft, episode.drafter)), None
        )

    def open(self, episode: Episode) -> str:
        with self._manuscript.lock:
            if twin := self._open_twin(episode):
                return twin.id
            self._store.add([episode])
            return episode.id

    def fill(self, ref: Ref, usfm: str, episode: Episode) -> Verse | None:
        """Put a draft into a verse, unless that has any text by now."""
        manuscript = self._manuscript
        with manuscript.lock:
            book = manuscript.book(ref.book)
            if not usfm or state_of(book.heads.get(ref)) is not State.EMPTY:
                return None
            twin = self._open_twin(episode)
            revision = manuscript.revision(
                ref,
                usfm,
                episode.author,
                Origin.MACHINE,
                confirmed=False,
                episode=(twin or episode).id,
            )
            manuscript.add(ref, revision, [] if twin else [episode])
            return book.verse(ref)

    def discard(self, ref: Ref, episode_id: str, author: str) -> None:
        with self._manuscript.lock:
            self._store.add(
                outcomes.discarded(episode, author, revising=self._was_learned(ref))
                for episode in self._store.open_episodes(str(ref))
                if episode.id == episode_id
            )
