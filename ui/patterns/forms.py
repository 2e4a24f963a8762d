"""The small dialogs in which a person corrects a mapping, explains a correction, or enters
a habit."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from engine.assistant import overrules
from engine.manuscript.decisions import Changes, Decisions
from engine.patterns.rows import (
    ASPECTS,
    CORRECTION_KINDS,
    PINNED,
    SWITCHED_OFF,
    Correction,
    Habit,
    Mapping,
)
from ui.dialogs.form import Form
from ui.look import Look


class MappingForm(Form):
    """Corrects `row`, or with none pins a new mapping."""

    def __init__(
        self, row: Mapping | None, decisions: Decisions, look: Look, parent: QWidget
    ) -> None:
        def changes() -> Changes:
            if row:
                return overrules.correct(
                    decisions, row.source, row.strong, row.target, self.target.text()
                )
            return overrules.rule_on(decisions, self.source.text(), "", self.target.text(), PINNED)

        about = (
            f"Drafts will use this, and never “{row.target}”."
            if row
            else "Drafts will always use this."
        )
        super().__init__("Correct a Word" if row else "Pin a Word", about, changes, parent)
        self.source = self.line("Source word", row.source if row else "", look.source)
        self.source.setReadOnly(bool(row))
        self.target = self.line("Translate it as", "", look.target)
        (self.target if row else self.source).setFocus()


class CorrectionForm(Form):
    def __init__(self, row: Correction, parent: QWidget) -> None:
        super().__init__(
            "Correction",
            f"The draft said “{row.drafted}”, and you wrote “{row.target}”.",
            lambda: overrules.describe(
                row, self.kind.currentText(), self.reason.text(), switched_off=self.off.isChecked()
            ),
            parent,
        )
        self.kind: QComboBox = self.choice("Type", CORRECTION_KINDS, row.kind)
        self.reason: QLineEdit = self.line("Reason", row.reason)
        self.off: QCheckBox = QCheckBox("Never apply it to drafts")
        self.off.setChecked(row.standing == SWITCHED_OFF)
        self.fields.addRow("", self.off)


class HabitForm(Form):
    def __init__(self, row: Habit | None, look: Look, parent: QWidget) -> None:
        def changes() -> Changes:
            preference, avoid, use = (f.text() for f in (self.preference, self.avoid, self.use))
            return overrules.enter_habit(
                self.aspect.currentText(), preference, avoid, use, row.id if row else ""
            )

        about = (
            "To have drafts obey the habit, name a word or mark and what to write instead, "
            "such as « for “. Without that it is a note for your team."
        )
        super().__init__("Style Habit", about, changes, parent)
        self.aspect: QComboBox = self.choice("Aspect", ASPECTS, row.aspect if row else "")
        self.preference: QLineEdit = self.line("Our habit", row.preference if row else "")
        self.avoid: QLineEdit = self.line("In place of", row.avoid if row else "", look.target)
        self.use: QLineEdit = self.line("Write", row.target if row else "", look.target)
