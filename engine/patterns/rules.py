"""What people have decided, or corrected twice, as a drafter must obey it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ruling:
    """A source word, by key and perhaps Strong's number, is to be rendered so; or never so."""

    source: str
    strong: str
    target: str
    pinned: bool


@dataclass(frozen=True)
class Swap:
    """Write `new` in place of `old`, which may be several words and marks."""

    old: str
    new: str


@dataclass(frozen=True)
class Rules:
    """Those that bear on one verse."""

    rulings: tuple[Ruling, ...] = ()
    swaps: tuple[Swap, ...] = ()
