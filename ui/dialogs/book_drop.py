"""A place to drop or choose Scripture files, which reads them and shows what it found."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QPlainTextEdit

from engine.formats.discovery import Found, chapter_ends, find_books
from engine.scripture.books import NAMES, ORDER
from engine.scripture.versification import SCHEMES, likeliest_scheme
from engine.wording import counted
from ui.dialogs.messages import explanation
from ui.lanes import Lane, Task
from ui.widgets import STRETCH, across, button, down, label

_INVITATION = "Drop USFM files or a Paratext project folder here."


def _summary(found: Found) -> str:
    codes = sorted((file.book.code for file in found.files), key=ORDER.__getitem__)
    names = [NAMES[code] for code in codes]
    listed = ", ".join(names) if len(names) <= 6 else f"{names[0]}, {names[1]} … {names[-1]}"
    verses = counted(sum(file.verse_count for file in found.files), "verse")
    scheme = found.settings.scheme or likeliest_scheme(chapter_ends(f.book for f in found.files))
    lines = [
        f"✓ {found.settings.name}: {counted(len(codes), 'book')}, {verses}",
        listed,
        f"Verse numbers: {SCHEMES[scheme]}" + ("" if found.settings.scheme else ", it seems"),
    ]
    if any('strong="' in file.book.text for file in found.files):
        lines.append("With Strong's numbers")
    if found.warnings:
        lines += [
            "",
            f"{counted(len(found.warnings), 'warning')}; nothing is lost:",
            *found.warnings[:200],
        ]
    return "\n".join(lines)


class BookDrop(QFrame):
    changed = Signal()

    def __init__(self, title: str, lane: Lane) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setProperty("role", "drop")
        self._lane, self._reading = lane, Task()
        self.found: Found | None = None
        self.is_settled = True
        """False while files are being read, or could not be."""
        self.report = QPlainTextEdit(readOnly=True, placeholderText=_INVITATION)
        self.report.setFrameShape(QFrame.Shape.NoFrame)
        self.report.setAcceptDrops(False)
        self.report.setMinimumSize(300, 130)
        self.report.setTabChangesFocus(True)
        self._clear = button("Clear", lambda: self.take([]))
        buttons = across(
            button("Files…", self._choose_files),
            button("Folder…", self._choose_folder),
            STRETCH,
            self._clear,
        )
        self.setLayout(down(label(title, "heading"), self.report, buttons, margin=12))
        self._clear.hide()

    def _choose_files(self) -> None:
        kinds = "Scripture (*.usfm *.USFM *.sfm *.SFM);;All files (*)"
        if names := QFileDialog.getOpenFileNames(self, "Choose books", filter=kinds)[0]:
            self.take([*map(Path, names)])

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Choose a folder of books"):
            self.take([Path(name)])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
        event.acceptProposedAction()

    def stop(self) -> None:
        self._reading.cancel()
        self._lane.drop(f"books {id(self)}")

    def take(self, paths: list[Path]) -> None:
        self.stop()
        self._clear.setVisible(bool(paths))
        self._show(None, "Reading…" if paths else "", settled=not paths)
        if not paths:
            return
        task = self._reading = Task()
        task.advanced.connect(self._advanced)

        def read() -> tuple[Found, str]:
            found = find_books(paths, task.report)
            return found, _summary(found)

        self._lane.run(
            read,
            lambda result: self._show(*result, settled=True),
            lambda error: self._show(None, f"⚠ {explanation(error)}", settled=False),
            only_latest=f"books {id(self)}",
        )

    def _advanced(self, _doing: str, done: int, total: int) -> None:
        if self.report.toPlainText().startswith("Reading"):
            self.report.setPlainText(f"Reading book {done + 1} of {total}…")

    def _show(self, found: Found | None, text: str, *, settled: bool) -> None:
        self.found, self.is_settled = found, settled
        self.report.setPlainText(text)
        self.changed.emit()
