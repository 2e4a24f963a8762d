"""Splices edits into a USFM book. Every byte outside the edited units stays as it was."""

import re
from dataclasses import dataclass

from engine.formats.usfm import Book, Unit
from engine.formats.usfm_markers import Kind, kind_of
from engine.scripture.references import Ref

_NEWLINE = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Entry:
    """A unit to write. `unit` is where the book has it; `lead` is used where it has not."""

    ref: Ref
    usfm: str
    unit: Unit | None = None
    lead: tuple[str, ...] = ()


def splice(book: Book, entries: list[Entry]) -> str:
    """The book's text with `entries`, which are in reading order, replaced or inserted."""
    text = book.text
    found = _NEWLINE.search(text)
    newline = found[0] if found else "\n"
    edits: list[tuple[int, int, str]] = []
    chapters = set(book.chapters)
    previous: Unit | None = None
    after_new_heading = False
    for entry in entries:
        usfm, ref = _NEWLINE.sub(newline, entry.usfm), entry.ref
        # A heading ends its paragraph, so a verse after a new one needs a paragraph of its own.
        needs_paragraph = after_new_heading and not ref.heading
        after_new_heading = bool(ref.heading) and not entry.unit
        if unit := entry.unit:
            if needs_paragraph and edits[-1][0] >= len(text[: unit.marker_start].rstrip()):
                edits.append((edits[-1][0], edits[-1][0], f"{newline}\\p"))
            previous = unit
            if entry.usfm != book.content(unit):
                before = " " if usfm[:1].strip() and text[unit.start - 1].strip() else ""
                edits.append((unit.start, unit.end, before + usfm))
            continue
        lines, opens_chapter = _lines(entry, usfm), ref.chapter and ref.chapter not in chapters
        if (needs_paragraph or opens_chapter) and not (entry.lead or ref.heading):
            lines.insert(0, "\\p")
        if opens_chapter:
            chapters.add(ref.chapter)
            lines.insert(0, f"\\c {ref.chapter}")
        at = _place(book, ref, previous)
        edits.append((at, at, "".join(newline + line for line in lines)))
    parts, position = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[0]):
        parts += [text[position:start], new]
        position = end
    return "".join([*parts, text[position:]])


def _lines(entry: Entry, usfm: str) -> list[str]:
    marker = f"\\{entry.ref.heading}" if entry.ref.heading else f"\\v {entry.ref.number}"
    lines: list[str] = []
    for name in entry.lead:
        if kind_of(name) is Kind.CELL and lines:
            lines[-1] += f" \\{name}"
        else:
            lines.append(f"\\{name}")
    return [*lines, f"{marker} {usfm}" if usfm else marker]


def _place(book: Book, ref: Ref, previous: Unit | None) -> int:
    """Where a new unit goes: after the one before it, or else at its chapter's proper place."""
    if previous and previous.ref.chapter == ref.chapter:
        return previous.end
    if ref.chapter in book.chapters:
        first = next(
            (u for u in book.units if u.ref.chapter == ref.chapter and not u.ref.heading), None
        )
        later = [
            start for start, _ in book.chapters.values() if start > book.chapters[ref.chapter][1]
        ]
        end = first.marker_start if first else min(later, default=len(book.text))
    else:
        later = [start for number, (start, _) in book.chapters.items() if number > ref.chapter]
        end = min(later, default=len(book.text))
    return len(book.text[:end].rstrip(" \t\r\n"))
