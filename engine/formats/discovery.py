"""Reads the books in whatever files and folders a user hands over."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.errors import BadInputError
from engine.formats import encodings, usfm
from engine.formats.paratext import FolderSettings, read_settings
from engine.progress import Progress, silent
from engine.scripture.books import NAMES
from engine.scripture.versification import SCHEMES, Place

_EXTENSIONS = (".usfm", ".sfm", ".ptx")
LARGEST_FILE = 100 * 2**20
"""An aligned Psalms, the largest book there is, has about 10 MB."""


@dataclass(frozen=True)
class BookFile:
    name: str
    data: bytes
    encoding: str
    book: usfm.Book

    @property
    def verse_count(self) -> int:
        return sum(not unit.ref.heading for unit in self.book.units)


@dataclass(frozen=True)
class Found:
    """The books that were read, and what their folder says of them."""

    files: tuple[BookFile, ...]
    settings: FolderSettings

    @property
    def warnings(self) -> list[str]:
        return [
            f"{f.name}, line {p.line}: {p.message}" for f in self.files for p in f.book.problems
        ]


def chapter_ends(books: Iterable[usfm.Book]) -> list[Place]:
    ends: dict[tuple[str, int], int] = {}
    for ref in (unit.ref for book in books for unit in book.units if not unit.ref.heading):
        ends[ref.book, ref.chapter] = max(ref.last, ends.get((ref.book, ref.chapter), 0))
    return [(book, chapter, verse) for (book, chapter), verse in ends.items()]


def find_books(paths: Iterable[str | Path], progress: Progress = silent) -> Found:
    """Read USFM files, folders of them and Paratext projects. One bad file fails them all."""
    try:
        return _find([Path(path) for path in paths], progress)
    except OSError as error:
        raise BadInputError(f"{error.filename} cannot be read: {error.strerror}.") from error


def _find(paths: list[Path], progress: Progress) -> Found:
    folders: dict[Path, FolderSettings] = {}
    listed: dict[Path, FolderSettings] = {}
    for given in paths:
        if not given.exists():
            raise BadInputError(f"{given} does not exist.")
        if not (given.is_dir() or given.is_file()):
            raise BadInputError(f"{given} is neither a file nor a folder.")
        folder = (given if given.is_dir() else given.parent).resolve()
        settings = folders[folder] = folders.get(folder) or read_settings(folder)
        alone = given.is_file() and given.name.lower() != "settings.xml"
        path = folder / given.name
        listed |= dict.fromkeys([path] if alone else _books_in(folder, settings), settings)
    if not listed:
        raise BadInputError("No file or folder was given.")
    files: dict[str, BookFile] = {}
    for done, (path, settings) in enumerate(listed.items()):
        progress("Reading books", done, len(listed))
        file = _read(path, settings)
        if other := files.get(file.book.code):
            raise BadInputError(f"{other.name} and {file.name} both hold {NAMES[file.book.code]}.")
        files[file.book.code] = file
    numbered = {settings.scheme: folder for folder, settings in folders.items() if settings.scheme}
    if len(numbered) > 1:
        which = " and ".join(f"{f.name} ({SCHEMES[scheme]})" for scheme, f in numbered.items())
        raise BadInputError(f"{which} number their verses differently. Import them one at a time.")
    folder = next(f for f in folders if folders[f].scheme or not numbered)
    name = folders[folder].name or encodings.legible(folder.name)
    return Found(tuple(files.values()), replace(folders[folder], name=name))


def _books_in(folder: Path, settings: FolderSettings) -> list[Path]:
    visible = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    own = [
        p
        for p in visible
        if settings.book_suffix and p.name.lower().endswith(settings.book_suffix.lower())
    ]
    books = own or [
        path for path in visible if path.suffix.lower() in _EXTENSIONS or _is_usfm_text(path)
    ]
    if not books:
        raise BadInputError(f"{folder} holds no USFM books (files ending in .usfm or .sfm).")
    return books


def _is_usfm_text(path: Path) -> bool:
    if path.suffix.lower() != ".txt":
        return False
    with path.open("rb") as file:
        return b"\\id " in file.read(40).replace(b"\0", b"")


def _read(path: Path, settings: FolderSettings) -> BookFile:
    if path.stat().st_size > LARGEST_FILE:
        raise BadInputError(
            f"{path.name} is over {LARGEST_FILE >> 20} MB, too large to be one book."
        )
    data = path.read_bytes()
    if b"\\id" not in data and b"\\id" not in data.replace(b"\0", b"").lower():
        usfm.scan("", path.name)
    encoding = encodings.detect(data, path.name, settings.encoding)
    name = encodings.legible(path.name)
    return BookFile(name, data, encoding, usfm.scan(data.decode(encoding), name))
