"""What every check of a verse's text is."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from engine.checks.reading import Confirmed, Reading
from engine.text.tokens import Span

CERTAIN = 1000.0


class Doubt(NamedTuple):
    about: str
    message: str
    span: Span | None = None
    fix: str | None = None
    source_span: Span | None = None
    weight: float = CERTAIN
    """Only compared with others of the same check."""


class Check:
    """It learns when it is made, and is then only read."""

    id: ClassVar[str]
    title: ClassVar[str]
    reason: ClassVar[str]
    floor: ClassVar[float] = 0.0
    """No lighter doubt is reported."""
    share: ClassVar[float] = 0.0
    """If set, the floor rises until only this many doubts a confirmed verse are above it."""
    needs_whole_verse: ClassVar[bool] = False
    """Such a check waits while a verse is being typed."""

    def __init__(self, confirmed: Confirmed) -> None:
        self.confirmed = confirmed

    def doubts(self, reading: Reading) -> Iterator[Doubt]:
        raise NotImplementedError
