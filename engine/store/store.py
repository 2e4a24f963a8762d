"""Adds facts to a project file and finds them again. All of the project's SQL is here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import JSON, ColumnElement, Connection, Select, Table, func, or_, select

from engine.store import schema
from engine.store.database import Database
from engine.store.facts import (
    Decision,
    Episode,
    Event,
    Fact,
    Feedback,
    Origin,
    Outcome,
    Revision,
    StoredBook,
    Text,
)

_F = TypeVar("_F", bound=Fact)
_PAGE = 100
_NAMES_AT_ONCE = 500
FEEDBACK_KEPT = 500
_TABLES: dict[type[Fact], Table] = {
    Text: schema.texts,
    StoredBook: schema.books,
    Episode: schema.episodes,
    Revision: schema.revisions,
    Outcome: schema.outcomes,
    Decision: schema.decisions,
    Event: schema.events,
    Feedback: schema.feedback,
}
"""In an order in which each table refers only to those before it."""


def _in_book(table: Table, book: str) -> ColumnElement[bool]:
    return table.c.ref.between(f"{book} ", f"{book}!")


def _insert(connection: Connection, table: Table, facts: list[Fact]) -> None:
    names = [column.name for column in table.c if column.name != "seq"]
    rows = list(map(attrgetter(*names), facts))
    if any(isinstance(column.type, JSON) for column in table.c):
        connection.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in rows])
    else:
        # Values that need no conversion go straight to the driver: an import has 36,000 rows.
        statement = table.insert().compile(dialect=connection.dialect, column_keys=names)
        connection.exec_driver_sql(str(statement), rows)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, facts: Iterable[Fact]) -> None:
        """In one transaction."""
        by_kind: dict[type[Fact], list[Fact]] = defaultdict(list)
        for fact in facts:
            by_kind[type(fact)].append(fact)
        if not by_kind:
            return
        with self.database.writing() as connection:
            for kind, table in _TABLES.items():
                if kind in by_kind:
                    _insert(connection, table, by_kind[kind])
            if Feedback in by_kind:
                seq = schema.feedback.c.seq
                kept = select(seq).order_by(seq.desc()).limit(FEEDBACK_KEPT)
                connection.execute(schema.feedback.delete().where(seq.not_in(kept)))

    def _rows(self, query: Select[Any]) -> list[Any]:
        with self.database.reading() as connection:
            return list(connection.execute(query))

    def _find(self, kind: type[_F], *conditions: ColumnElement[bool]) -> list[_F]:
        """Oldest first."""
        table = _TABLES[kind]
        rows = self._rows(select(table).where(*conditions).order_by(table.c.seq))
        names = table.c.keys()
        return [kind(**dict(zip(names, row, strict=True))) for row in rows]

    def _latest(self, kind: type[_F], by: str, *conditions: ColumnElement[bool]) -> list[_F]:
        table = _TABLES[kind]
        latest = select(func.max(table.c.seq)).where(*conditions).group_by(table.c[by])
        return self._find(kind, table.c.seq.in_(latest))

    def texts(self) -> list[Text]:
        """In the order in which they were first added."""
        return list({text.text_id: text for text in self._find(Text)}.values())

    def book_codes(self) -> list[tuple[str, str]]:
        """Each text's id with each book that it has a file for."""
        query = select(schema.books.c.text_id, schema.books.c.book).distinct()
        return [(text_id, book) for text_id, book in self._rows(query)]

    def book(self, text_id: str, book: str) -> StoredBook:
        columns = schema.books.c
        return self._latest(StoredBook, "book", columns.text_id == text_id, columns.book == book)[0]

    def written_books(self) -> set[str]:
        query = select(func.substr(schema.revisions.c.ref, 1, 3)).distinct()
        return {book for (book,) in self._rows(query)}

    def heads(self, book: str) -> list[Revision]:
        """Each unit's latest revision."""
        return self._latest(Revision, "ref", _in_book(schema.revisions, book))

    def settled(self, book: str) -> list[Revision]:
        """Each unit's latest revision that was confirmed, or that emptied it."""
        table = schema.revisions
        done = or_(table.c.confirmed, table.c.usfm == "")
        return self._latest(Revision, "ref", _in_book(table, book), done)

    def confirmed_like(self, pattern: str) -> list[Revision]:
        """The latest confirmed revision of each unit whose reference fits an SQL pattern."""
        table = schema.revisions
        return self._latest(Revision, "ref", table.c.ref.like(pattern), table.c.confirmed)

    def history(self, ref: str) -> list[Revision]:
        return self._find(Revision, schema.revisions.c.ref == ref)

    def _each_of(self, column: str, names: Sequence[str]) -> Iterator[ColumnElement[bool]]:
        """A few at a time, so that a save can pass between two queries."""
        for at in range(0, len(names), _NAMES_AT_ONCE):
            yield schema.revisions.c[column].in_(names[at : at + _NAMES_AT_ONCE])

    def heads_of(self, refs: Sequence[str]) -> list[Revision]:
        some = self._each_of("ref", refs)
        return [head for among in some for head in self._latest(Revision, "ref", among)]

    def revisions(self, ids: Sequence[str]) -> list[Revision]:
        return [one for among in self._each_of("id", ids) for one in self._find(Revision, among)]

    def revised_after(self, seq: int) -> tuple[int, set[str], bool]:
        """The latest `seq`, the units edited here since `seq`, and whether any was imported."""
        columns = schema.revisions.c
        last = self._rows(select(func.max(columns.seq)))[0][0] or 0
        since, imported = columns.seq.between(seq + 1, last), columns.origin == Origin.IMPORTED
        edited = {ref for (ref,) in self._rows(select(columns.ref).where(since, ~imported))}
        return last, edited, bool(self._rows(select(columns.seq).where(since, imported).limit(1)))

    def latest_edits(self, most: int) -> list[Revision]:
        columns = schema.revisions.c
        edits = select(columns.seq).where(columns.origin != Origin.IMPORTED)
        return self._find(Revision, columns.seq.in_(edits.order_by(columns.seq.desc()).limit(most)))

    def open_episodes(self, ref: str) -> list[Episode]:
        table = schema.episodes
        closed = select(schema.outcomes.c.seq).where(schema.outcomes.c.episode_id == table.c.id)
        return self._find(Episode, table.c.ref == ref, ~closed.exists())

    def episode(self, episode_id: str) -> Episode | None:
        return next(iter(self._find(Episode, schema.episodes.c.id == episode_id)), None)

    def episodes(self, ref: str) -> list[tuple[Episode, Outcome | None]]:
        of_verse = schema.episodes.c.ref == ref
        ids = select(schema.episodes.c.id).where(of_verse)
        found = self._find(Outcome, schema.outcomes.c.episode_id.in_(ids))
        outcomes = {outcome.episode_id: outcome for outcome in found}
        return [(episode, outcomes.get(episode.id)) for episode in self._find(Episode, of_verse)]

    def outcomes_after(self, seq: int) -> Iterator[tuple[Episode, Outcome]]:
        last = self._rows(select(func.max(schema.outcomes.c.seq)))[0][0] or 0
        return self.outcomes_at(range(seq + 1, last + 1))

    def outcomes_at(self, seqs: Sequence[int]) -> Iterator[tuple[Episode, Outcome]]:
        """Read a page at a time, so that years of episodes never keep a save waiting."""
        outcomes, episodes = schema.outcomes.c, schema.episodes.c
        for first in range(0, len(seqs), _PAGE):
            page = outcomes.seq.in_(seqs[first : first + _PAGE])
            closed = episodes.id.in_(select(outcomes.episode_id).where(page))
            drafts = {episode.id: episode for episode in self._find(Episode, closed)}
            yield from ((drafts[one.episode_id], one) for one in self._find(Outcome, page))

    def effort_since(self, moment: str) -> tuple[int, int]:
        """Keys pressed and characters confirmed, over the outcomes that count."""
        outcomes = schema.outcomes.c
        query = select(func.total(outcomes["keys"]), func.total(func.length(outcomes.final))).where(
            outcomes.counts,
            outcomes.is_main,
            outcomes["keys"] > 0,
            outcomes.created_at >= moment,
        )
        keys, characters = self._rows(query)[0]
        return int(keys), int(characters)

    def decisions(self) -> dict[str, Any]:
        return {decision.subject: decision.value for decision in self._latest(Decision, "subject")}

    def events(self, *topics: str, subject: str = "", after: int = 0) -> list[Event]:
        """Oldest first; with `after`, only those that came after that `seq`."""
        columns = schema.events.c
        about = [columns.subject == subject] if subject else []
        return self._find(Event, columns.topic.in_(topics), columns.seq > after, *about)

    def changelog(self) -> list[Event]:
        return self._find(Event, schema.events.c.summary != "")

    def feedback(self) -> list[Feedback]:
        return self._find(Feedback)
