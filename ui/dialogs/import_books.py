"""Asks which books to add to a project, and to which of its texts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from engine.store.facts import Text
from ui.dialogs.book_drop import BookDrop
from ui.lanes import Lane
from ui.widgets import STRETCH, across, button, down


class ImportDialog(QDialog):
    def __init__(self, texts: list[Text], lane: Lane, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Import Books")
        self._texts = texts
        self.books, self.into, self.name = (
            BookDrop("Books to import", lane),
            QComboBox(),
            QLineEdit(),
        )
        self.into.addItems(
            [f"The source “{t.name}”" if t.is_source else "Your translation" for t in texts]
        )
        self.into.addItem("A new source or reference text")
        self._form = QFormLayout()
        self._form.addRow("Add them to", self.into)
        self._form.addRow("Call it", self.name)
        self.import_button = button("Import", self.accept, "primary")
        self.import_button.setDefault(True)
        self.setLayout(
            down(
                self.books,
                self._form,
                across(STRETCH, button("Cancel", self.reject), self.import_button),
                margin=16,
            )
        )
        self.resize(560, 400)
        for signal in (self.books.changed, self.into.currentIndexChanged, self.name.textChanged):
            signal.connect(self._check)
        self.finished.connect(self.books.stop)
        self._check()

    def _check(self) -> None:
        is_new = self.into.currentIndex() == len(self._texts)
        self._form.setRowVisible(self.name, is_new)
        if self.books.found and not self.name.text() and not self.name.isModified():
            self.name.setText(self.books.found.settings.name)
        self.import_button.setEnabled(
            bool(self.books.found and (not is_new or self.name.text().strip()))
        )

    @property
    def source_name(self) -> str:
        """Empty for the translation."""
        names = [text.name if text.is_source else "" for text in self._texts]
        return [*names, self.name.text().strip()][self.into.currentIndex()]
