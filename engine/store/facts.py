"""What a project file holds. Each fact has an id that is unique across all projects."""

import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any


def new_id() -> str:
    return os.urandom(16).hex()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Origin(StrEnum):
    TYPED = "typed"
    IMPORTED = "imported"
    MACHINE = "machine"


@dataclass(frozen=True, kw_only=True, slots=True)
class Fact:
    author: str
    id: str = field(default_factory=new_id)
    created_at: str = field(default_factory=now)
    seq: int = 0
    """The order in which this file took it in."""
    tick: int = 0
    """One more than that of any fact of its kind that its device knew. With the id, it gives an
    order that is the same on every device. Clocks are never trusted for that."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Text(Fact):
    """Describes the translation or a source. The latest with the same `text_id` holds."""

    text_id: str
    is_source: bool
    name: str
    language: str = ""
    scheme: str = "eng"
    scheme_guessed: bool = True
    custom_versification: str = ""


@dataclass(frozen=True, kw_only=True, slots=True)
class StoredBook(Fact):
    """An imported file, byte for byte. The latest for a text and book holds."""

    text_id: str
    book: str
    file_name: str
    encoding: str
    data: bytes


@dataclass(frozen=True, kw_only=True, slots=True)
class Revision(Fact):
    ref: str
    usfm: str
    origin: str
    confirmed: bool
    parent_id: str | None = None
    episode_id: str | None = None
    """The draft that this text began as."""
    closes: str = ""
    """The ids, with spaces between, of other lines of the verse's history that end here.
    See `ancestry.closed_by`."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Episode(Fact):
    """A draft that was shown, and what went into it."""

    ref: str
    source: str = ""
    strongs: list[str] = field(default_factory=list)
    examples: list[dict[str, Any]] = field(default_factory=list)
    selection: str = ""
    drafter: str
    drafter_version: str = ""
    prompt_hash: str = ""
    draft: str
    usfm: str
    """The draft as it is inserted, with its line breaks."""
    renders: list[list[Any]] = field(default_factory=list)
    """Start and end in the draft, then the key and Strong's number of a source word rendered."""
    own_estimate: float = 0.0
    """The drafter's, from which `predicted_quality` was calibrated."""
    predicted_quality: float = 0.0
    confidence: float | None = None
    """A language model's, where its server gives one."""
    low: float | None = None
    high: float | None = None
    """The interval of quality that was stated, once there were errors enough for one."""
    weights: list[float] | None = None
    """The ranker's, as they stood."""

    @property
    def is_draft(self) -> bool:
        """Others only mark text as a machine's, such as what Polish changed."""
        return bool(self.source)


@dataclass(frozen=True, kw_only=True, slots=True)
class Outcome(Fact):
    """What the translator made of a draft. It closes the episode."""

    episode_id: str
    revision_id: str | None
    """The confirmed text; None where the draft was discarded."""
    final: str
    edit_distance: float
    verdict: str
    operations: list[dict[str, Any]]
    inserted: bool
    keys: int
    suggested_characters: int
    seconds: float
    counts: bool
    """False where it is no test of the drafter: a verse revised, or a draft overtaken."""
    is_main: bool = True
    """Of several drafters' outcomes for one confirm, the one that the effort belongs to."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Decision(Fact):
    """A person's choice, such as a setting. The latest on a subject holds."""

    subject: str
    value: Any


@dataclass(frozen=True, kw_only=True, slots=True)
class Event(Fact):
    """Something that was done to `subject`. A topic's state is what its events add up to."""

    topic: str
    kind: str
    subject: str
    ref: str = ""
    """The verse concerned, if any."""
    summary: str = ""
    """What the changelog says of it. Without one it is not listed there."""
    data: dict[str, Any] = field(default_factory=dict)
    arrived: bool = False
    """It came through Send/Receive, and was not made in this file."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Feedback(Fact):
    """An entry of the feedback log. Unlike other facts, the oldest are pushed out."""

    kind: str
    ref: str
    wording: str
    detail: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Log(Fact):
    """A log file that was sent or received. Its id is git's for it, and it stays in this file."""

    holds: dict[str, list[list[int]]]
    """For each table, the first and last `seq` of each run of its facts."""
