"""Asks for a before/after example."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from engine.polish.results import Polished
from ui.dialogs.form import Form
from ui.look import Look
from ui.session import Session

_ABOUT = "Give wording as a machine wrote it, and as your team would. Polish learns from the pair."


class SampleForm(Form):
    def __init__(
        self, verse: Polished | None, session: Session, look: Look, parent: QWidget
    ) -> None:
        super().__init__("Add an Example", _ABOUT, self._job, parent, lane=session.store)
        self._polisher, self._verse = session.project.polish, verse
        self.before = self.line("&Before", verse.text if verse else "", look.target)
        self.after = self.line("&After", verse.result if verse else "", look.target)
        self.whole = QCheckBox()
        self.whole.setChecked(bool(verse))
        if verse:
            self.whole.setText(f"These are the &whole of {verse.ref}")
            self.fields.addRow("", self.whole)
            self.before.textEdited.connect(self._note_edit)
        for field in (self.before, self.after):
            field.setLayoutDirection(look.target.direction(field.text()))
            field.setCursorPosition(0)
        self.setMinimumWidth(760)
        (self.after if verse else self.before).setFocus()

    def _note_edit(self, text: str) -> None:
        """A few words that passed for the whole verse would teach the scorer wrongly."""
        self.whole.setChecked(bool(self._verse and text == self._verse.text))

    def _job(self) -> Callable[[], object]:
        ref = self._verse.ref if self._verse and self.whole.isChecked() else ""
        polisher, before, after = self._polisher, self.before.text(), self.after.text()
        return lambda: polisher.add_sample(before, after, ref)
