"""Finds the verses and headings in a USFM book, as spans of its text. Nothing is rewritten."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from engine.errors import BadInputError
from engine.formats.usfm_markers import ENDS_LINE, MARKER, Kind, canonical, kind_of, note_end
from engine.scripture.books import NAMES
from engine.scripture.references import Ref

_ID = re.compile(r"\\id\s+(\w{3})(?!\w)", re.IGNORECASE)
_BIDI = "[\u200e\u200f\u061c]*"
_VERSE = re.compile(
    rf"\s*{_BIDI}(\d{{1,3}})(?!\d)([a-z](?![^\W\d]))?(?:{_BIDI}[-–,]{_BIDI}(\d{{1,3}})([a-z](?![^\W\d]))?)*{_BIDI}"
)
_CHAPTER = re.compile(r"\s*(\d{1,3})(?!\d)")
_SPACE = " \t\r\n"
_MILESTONE_END = re.compile(r"\s*(?:\|[^\\]*)?\\\*")
_WORD_LEVEL = ("w", "zaln-s", "zaln-e")
END_OF_CHAPTER = 999
"""The verse number of a heading that no verse follows."""


@dataclass(frozen=True, slots=True)
class Unit:
    """A verse or heading, whose text is `book.text[start:end]`."""

    ref: Ref
    marker_start: int
    start: int
    end: int
    lead: tuple[str, ...] = ()
    """The paragraph markers between the unit before and this one."""


@dataclass(frozen=True)
class Problem:
    line: int
    message: str


@dataclass(frozen=True)
class Book:
    code: str
    text: str
    units: tuple[Unit, ...]
    chapters: dict[int, tuple[int, int]]
    """The span of each `\\c` with its number."""
    problems: tuple[Problem, ...]

    def content(self, unit: Unit) -> str:
        return self.text[unit.start : unit.end]

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1


def scan(text: str, file: str = "The text") -> Book:
    found = _ID.search(text)
    if not found:
        raise BadInputError(f"{file} is not USFM: it has no \\id line that names its book.")
    if found[1].upper() not in NAMES:
        raise BadInputError(f"{file}: “{found[1]}” after \\id is not a book code.")
    return _Scanner(text, found[1].upper(), file).run(found.end())


class _Scanner:
    """A verse ends with its last text. Headings after that belong to what follows."""

    def __init__(self, text: str, code: str, file: str) -> None:
        self.text, self.code, self.file = text, code, file
        self.units: list[Unit] = []
        self.chapters: dict[int, tuple[int, int]] = {}
        self.problems: list[Problem] = []
        self.chapter = 0
        self.used: Counter[Ref] = Counter()
        self.verse: Unit | None = None
        self.verse_start = self.verse_end = 0
        self.line = Kind.REMARK
        self.lead: list[str] = []
        self.headings: list[Unit] = []
        self.open_styles: dict[str, int] = {}

    def run(self, position: int) -> Book:
        text = self.text
        while match := MARKER.search(text, position):
            self._text(position, match.start())
            position = self._marker(match)
        self._text(position, len(text))
        self._end_line()
        self._end_chapter()
        return Book(self.code, text, tuple(self.units), self.chapters, tuple(self.problems))

    def _problem(self, offset: int, message: str) -> None:
        self.problems.append(Problem(self.text.count("\n", 0, offset) + 1, message))

    def _text(self, start: int, end: int) -> None:
        if kept := len(self.text[start:end].rstrip(_SPACE)):
            self._content(start + kept)

    def _content(self, end: int) -> None:
        if self.line is Kind.HEADING:
            self.headings[-1] = replace(self.headings[-1], end=end)
        elif self.line is Kind.PARAGRAPH and self.verse:
            self.verse_end = end
            self.headings, self.lead = [], []

    def _marker(self, match: re.Match[str]) -> int:
        name, end = match["name"], match.end()
        if name is None or match["close"]:
            if name and self.open_styles.pop(name, None) is None and name not in _WORD_LEVEL:
                self._problem(end, f"\\{name}* closes nothing")
            self._content(end)
            return end
        kind = kind_of(name)
        if kind is Kind.CHARACTER:
            if milestone := _MILESTONE_END.match(self.text, end):
                if name.endswith("-e"):
                    self._content(milestone.end())
                return milestone.end()
            self.open_styles[name] = end
        elif kind is Kind.NOTE:
            end, closed = note_end(self.text, match)
            if not closed:
                self._problem(match.start(), f"\\{name} is never closed")
            self._content(end)
        elif kind is Kind.STRUCTURE:
            return self._structure(match)
        else:
            self._paragraph(match, kind)
        return end

    def _paragraph(self, match: re.Match[str], kind: Kind) -> None:
        name = match["name"]
        if kind in ENDS_LINE:
            self._end_line()
            self.line = kind
        if kind is Kind.HEADING:
            ref = Ref(self.code, self.chapter, 0, 0, heading=canonical(name))
            self.headings.append(
                Unit(ref, match.start(), match.end(), match.end(), tuple(self.lead))
            )
            self.lead = []
        elif kind is not Kind.REMARK:
            self.lead.append(name)

    def _structure(self, match: re.Match[str]) -> int:
        name = match["name"]
        number = (_CHAPTER if name == "c" else _VERSE).match(self.text, match.end())
        if name == "id" or number is None:
            line = self.text.count("\n", 0, match.start()) + 1
            cause = (
                "a second \\id; each book needs a file of its own"
                if name == "id"
                else f"\\{name} has no number"
            )
            raise BadInputError(f"{self.file}, line {line}: {cause}.")
        if name == "c":
            self._end_line()
            self._end_chapter()
            self.chapter, self.line = int(number[1]), Kind.REMARK
            self.chapters.setdefault(self.chapter, (match.start(), number.end()))
            return number.end()
        if self.chapter == 0:
            self._problem(match.start(), "a verse stands before any \\c, and is read as chapter 1")
            self._end_chapter()
            self.chapter, self.chapters[1] = 1, (match.start(), match.start())
        verse, part, last, last_part = number.groups("")
        ref = Ref(
            self.code, self.chapter, int(verse), max(int(last or 0), int(verse)), part, last_part
        )
        self._end_verse(ref)
        self.verse = Unit(ref, match.start(), number.end(), number.end(), tuple(self.lead))
        self.verse_end, self.line, self.lead = number.end(), Kind.PARAGRAPH, []
        return number.end()

    def _end_line(self) -> None:
        for name, offset in self.open_styles.items():
            self._problem(offset, f"\\{name} is never closed")
        self.open_styles = {}

    def _end_chapter(self) -> None:
        verse = END_OF_CHAPTER if self.chapter else 0
        self._end_verse(Ref(self.code, self.chapter, verse, verse))
        self.lead = []

    def _end_verse(self, following: Ref) -> None:
        if self.verse:
            self._add(self.verse, self.verse.ref, self.verse_end)
        for heading in self.headings:
            ref = replace(
                heading.ref, verse=following.verse, last=following.verse, part=following.part
            )
            self._add(heading, ref, heading.end)
        self.verse, self.headings = None, []

    def _add(self, unit: Unit, ref: Ref, end: int) -> None:
        self.used[ref] += 1
        if (repeat := self.used[ref]) > 1:
            ref = replace(ref, repeat=repeat)
            if not ref.heading:
                self._problem(unit.start, f"verse {ref.chapter}:{ref.number} stands twice")
        start = end - len(self.text[unit.start : end].lstrip(_SPACE))
        self.units.append(Unit(ref, unit.marker_start, start, end, unit.lead))
