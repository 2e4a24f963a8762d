"""Writes the translation out as USFM."""

import os
import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from engine.formats import encodings, usfm
from engine.formats.usfm_writer import Entry, splice
from engine.manuscript.book import OpenBook
from engine.manuscript.manuscript import Manuscript
from engine.manuscript.verses import state_of
from engine.progress import Progress
from engine.scripture.books import file_name
from engine.store.files import explained, replacing


@dataclass(frozen=True)
class ExportReport:
    files: tuple[Path, ...]
    drafts_left_out: tuple[str, ...]
    """The verses whose machine text nobody has confirmed."""


def book_text(book: OpenBook, *, with_drafts: bool) -> tuple[str | None, list[str]]:
    """The book's USFM (None if it has neither file nor text), and the drafts left out.

    An imported book gains only the units that have text. A new one has all of its source's verses
    and paragraphs.
    """
    entries, left_out = [], []
    carried: tuple[str, ...] = ()
    for ref, row in book.rows.items():
        head = book.heads.get(ref)
        text = head.usfm if head else ""
        if state_of(head).is_machine and not with_drafts:
            text = book.settled_usfm(ref)
            left_out.append(str(ref))
        if row.unit or text or not (book.file or ref.heading):
            entries.append(Entry(ref, text, row.unit, row.lead or carried))
            carried = ()
        elif not ref.heading:
            carried = row.lead or carried
    if not book.file and not any(entry.usfm for entry in entries):
        return None, left_out
    blank = f"\\id {book.code}\n\\ide UTF-8\n"
    return splice(book.file or usfm.scan(blank), entries), left_out


def _free_name(wanted: str, code: str, used: set[str]) -> str:
    """A project may come from anyone, so a stored name never leads out of the folder."""
    name = re.split(r"[/\\:\0]", wanted)[-1]
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        # The system's encoding lacks these letters, so the name is written as its UTF-8 bytes.
        name = os.fsdecode(name.encode())
    if not name.strip(". ") or name.casefold() in used:
        name = file_name(code)
    while name.casefold() in used:
        name = f"{code}-{name}"
    used.add(name.casefold())
    return name


def export(
    manuscript: Manuscript, folder: Path, progress: Progress, *, with_drafts: bool
) -> ExportReport:
    """No file in `folder` is touched until every book has been written beside it."""
    shelf = manuscript.shelf
    codes = [
        c for c in manuscript.codes() if c in manuscript.written_books | shelf.codes(shelf.target)
    ]
    files, left_out = [], []
    used: set[str] = set()
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as writing:
        for done, code in enumerate(codes):
            progress("Writing books", done, len(codes))
            text, drafts = book_text(manuscript.book(code), with_drafts=with_drafts)
            left_out += drafts
            if text is not None:
                stored = shelf.file(shelf.target, code)
                files.append(folder / _free_name(stored.file_name if stored else "", code, used))
                data = encodings.encode(text, stored.encoding if stored else "utf-8")
                writing.enter_context(replacing(files[-1])).write_bytes(data)
    return ExportReport(tuple(files), tuple(left_out))
