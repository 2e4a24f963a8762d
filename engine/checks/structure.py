"""Verses that are missing, repeated or out of order, and markers that are broken."""

from collections.abc import Iterator
from itertools import pairwise

from engine.checks.check import Check, Doubt
from engine.checks.findings import MISSING_VERSE, Finding
from engine.checks.reading import Reading
from engine.formats.usfm_inline import PieceKind, parse
from engine.formats.usfm_markers import MARKER, Kind, kind_of, note_end
from engine.manuscript.book import OpenBook
from engine.manuscript.layout import Occupancy
from engine.scripture.references import Ref


def _in_file(book: OpenBook) -> list[Ref]:
    return [ref for ref, row in book.rows.items() if row.unit and not ref.heading]


class MissingVerse:
    id, title = MISSING_VERSE, "Missing verse"
    reason = "The imported book skips this verse, and nobody has written it since."

    def findings(self, book: OpenBook) -> Iterator[Finding]:
        for ref in book.progress().missing:
            yield Finding(str(ref), self.id, "This verse is missing.")


class RepeatedVerse:
    id, title = "repeated-verse", "Repeated verse"
    reason = "The imported book uses this verse number twice."

    def findings(self, book: OpenBook) -> Iterator[Finding]:
        taken = Occupancy()
        for ref in _in_file(book):
            if taken.overlaps(ref):
                yield Finding(str(ref), self.id, f"Verse {ref.chapter}:{ref.number} stands twice.")
            taken.add(ref)


class DisorderedVerse:
    id, title = "verse-order", "Verse order"
    reason = "In the imported book this verse comes after a later one."

    def findings(self, book: OpenBook) -> Iterator[Finding]:
        refs = [ref for ref in _in_file(book) if ref.repeat == 1]
        for before, ref in pairwise(refs):
            if (ref.chapter, ref.verse, ref.part) < (before.chapter, before.verse, before.part):
                message = f"This verse comes after {before.chapter}:{before.number}."
                yield Finding(str(ref), self.id, message)


class BrokenMarker(Check):
    id, title = "marker", "Broken marker"
    reason = "A style or note needs both its opening and its closing marker."

    def doubts(self, reading: Reading) -> Iterator[Doubt]:
        if "\\" not in reading.usfm:
            return
        for piece in parse(reading.usfm):
            marker, name = MARKER.search(piece.usfm), piece.name
            if piece.kind is PieceKind.TEXT and piece.usfm == "\\":
                yield Doubt("\\", "A backslash stands without a marker's name.")
            if not marker or not name or name.endswith(("-s", "-e")):
                continue
            if piece.kind is PieceKind.NOTE:
                if name != "esb" and not note_end(piece.usfm, marker)[1]:
                    yield Doubt(name, f"The note \\{name} is never closed.")
            elif piece.kind is PieceKind.MARKER and not piece.usfm.endswith("\\*"):
                if f"{name}*" in reading.usfm and _is_empty_style(reading.usfm, name):
                    continue
                if marker["close"]:
                    yield Doubt(f"{name}*", f"The marker \\{name}* closes nothing.")
                elif kind_of(name) is Kind.CHARACTER:
                    yield Doubt(name, f"The marker \\{name} is unknown, or is never closed.")


def _is_empty_style(usfm: str, name: str) -> bool:
    """Its markers are then separate pieces, though they match."""
    ends = [bool(found["close"]) for found in MARKER.finditer(usfm) if found["name"] == name]
    return ends == [False, True] * (len(ends) // 2)
