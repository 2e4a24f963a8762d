"""What the stored events add up to: learnings, exceptions and work sessions."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from engine.learnings.exemption import Exemption, Status
from engine.learnings.learning import MOST, Basis, Learning, Severity
from engine.store.facts import Event
from engine.store.store import Store

LEARNING, EXCEPTION, SESSION = "learning", "exception", "session"
CREATED, FLAGGED, HIT, OVERRULED = "created", "flagged", "hit", "overruled"
BEGAN, ENDED = "began", "ended"
_READ_AS: dict[str, Any] = {"sources": tuple, "severity": Severity, "basis": Basis}


@dataclass(frozen=True)
class Step:
    """A point in a learning's life. `event` is None where only work sessions have passed."""

    session: int
    confidence: int
    event: Event | None


def changed(learning: Learning, values: dict[str, Any]) -> Learning:
    new = replace(learning, **{k: _READ_AS.get(k, lambda v: v)(v) for k, v in values.items()})
    restarts = (new.severity, new.pinned) != (learning.severity, learning.pinned)
    return replace(
        new, confidence=MOST if new.pinned else new.confidence, idle=0 if restarts else new.idle
    )


def _after(learning: Learning, event: Event) -> Learning:
    """An event's `set` holds the fields that it gives new values."""
    learning = changed(learning, event.data.get("set", {}))
    if event.kind == CREATED:
        return replace(learning, id=event.subject, author=event.author)
    if event.kind == FLAGGED:
        return learning.flagged()
    return learning.hit(event.created_at) if event.kind == HIT else learning


class Ledger:
    """Its dicts are replaced and never changed, so any thread may read them."""

    def __init__(self, store: Store) -> None:
        self._store, self._read = store, 0
        self.learnings: dict[str, Learning] = {}
        self.exemptions: dict[str, Exemption] = {}
        self.unsettled: set[str] = set()
        """Work sessions that began and have not ended."""
        self._ended: set[str] = set()
        self._events: dict[str, list[tuple[int, Event]]] = defaultdict(list)
        """For each learning, its events with the number of sessions ended before each."""
        self._latest: dict[str, Learning] = {}
        """As its last event left it."""
        self.catch_up()

    def catch_up(self) -> bool:
        """Whether there was anything new."""
        events = self._store.events(LEARNING, EXCEPTION, SESSION, after=self._read)
        if not events:
            return False
        exemptions = dict(self.exemptions)
        for event in events:
            self._read = event.seq
            if event.topic == LEARNING:
                self._latest[event.subject] = _after(self._today(event.subject), event)
                self._events[event.subject].append((len(self._ended), event))
            elif event.topic == EXCEPTION:
                exemptions[event.subject] = _exemption(exemptions.get(event.subject), event)
            elif event.kind == ENDED:
                self._ended.add(event.subject)
                self.unsettled.discard(event.subject)
            else:
                self.unsettled.add(event.subject)
        stale = {event.subject for event in events if event.topic == LEARNING}
        aged = any(event.topic == SESSION and event.kind == ENDED for event in events)
        self.learnings = {
            name: self._today(name) if aged or name in stale else self.learnings[name]
            for name in self._latest
        }
        self.exemptions = exemptions
        return True

    def _today(self, name: str) -> Learning:
        if name not in self._latest:
            return Learning()
        return self._latest[name].aged(len(self._ended) - self._events[name][-1][0])

    def history(self, name: str) -> list[Step]:
        """Oldest first, and ending with today."""
        learning, steps = Learning(), list[Step]()
        for session, event in (*self._events[name], (len(self._ended), None)):
            for passed in range(steps[-1].session + 1, session + 1) if steps else ():
                learning = learning.aged(1)
                steps.append(Step(passed, learning.confidence, None))
            if event:
                learning = _after(learning, event)
                steps.append(Step(session, learning.confidence, event))
        return steps


def _exemption(before: Exemption | None, event: Event) -> Exemption:
    status = Status(event.kind)
    if before:
        return replace(before, status=status, decided_by=event.author, **event.data)
    return Exemption(
        id=event.subject,
        ref=event.ref,
        status=status,
        author=event.author,
        created_at=event.created_at,
        **event.data,
    )
