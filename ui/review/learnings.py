"""The Learnings tab: every rule, with its confidence and severity."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from engine import Project
from engine.learnings import spreadsheet
from engine.learnings.learning import Basis, Learning, Level, Severity
from engine.learnings.ledger import Step
from engine.wording import counted
from ui.dialogs import messages
from ui.learnings.editing import LearningForm
from ui.learnings.evidence import ConfidenceChart, describe, effect
from ui.listing import TARGET, Column
from ui.look import Look
from ui.review.tab import Tab
from ui.session import Session
from ui.widgets import STRETCH, button, down

_FILTERS: dict[str, Callable[[Learning], bool]] = {
    "In force": lambda one: not one.archived,
    "Blocking": lambda one: not one.archived and one.level is Level.BLOCKS,
    "Fading": lambda one: one.is_fading,
    "Pinned": lambda one: one.pinned and not one.archived,
    "Found by Tertius": lambda one: (
        not one.archived and one.basis in (Basis.CORRECTION, Basis.POLISH)
    ),
    "Archived": lambda one: one.archived,
}
_NONE_YET = (
    "A learning is a rule of the form “not this, but that”. To make one, select words in a verse "
    "and press Ctrl+L. A correction that you make twice becomes one by itself."
)


def _confidence(learning: Learning) -> str:
    state = "  pinned" if learning.pinned else "  fading" * learning.is_fading
    return f"{learning.confidence}%{state}"


_COLUMNS = (
    Column("Avoid", lambda one: one.avoid or one.expression, side=TARGET),
    Column("Use", lambda one: one.use, side=TARGET),
    Column(
        "Severity",
        lambda one: f"{'●' * one.severity}{'○' * (Severity.HIGH - one.severity)} {one.severity}",
        13,
        lambda one: one.severity,
    ),
    Column(
        "Confidence",
        _confidence,
        10,
        lambda one: one.confidence,
        ink=lambda one: "danger" * one.is_fading,
    ),
    Column("Effect", effect, 7, ink=lambda one: "danger" * (effect(one) == "blocks")),
    Column("Flags", lambda one: str(one.flags), 4, lambda one: one.flags),
    Column("Hits", lambda one: str(one.hits), 4, lambda one: one.hits),
    Column("Category", lambda one: one.category, 10),
)


class LearningsTab(Tab[Learning]):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__("Learnings", session, look, lambda one: one.id, list(_FILTERS))
        self._learnings, self.chart = self.project.learnings, ConfidenceChart(look.theme)
        self.add_button = button("Add…", lambda: self._ask(Learning()))
        self.edit_button, self.keep = button("Edit…", self.edit), button("Keep", self._keep)
        self.pin, self.archive = button("Pin", self._pin), button("Archive", self._archive)
        self.import_button = button("Import CSV…", self._ask_import)
        self.export_button = button("Export CSV…", self._ask_export)
        self.lay_out(
            (
                self.add_button,
                self.edit_button,
                self.keep,
                self.pin,
                self.archive,
                STRETCH,
                self.import_button,
                self.export_button,
            ),
            down(self.chart),
            0.7,
        )
        self.list.opened.connect(self.edit)

    @staticmethod
    def waiting(project: Project) -> int:
        return sum(learning.is_fading for learning in project.learnings.all())

    def set_look(self, look: Look) -> None:
        self.chart.theme = look.theme
        super().set_look(look)

    def fill(self) -> None:
        wanted = _FILTERS[self.filter.currentText()]
        self.load(
            _COLUMNS,
            lambda: list(filter(wanted, reversed(self._learnings.all()))),
            "No learning is of this kind." if self._learnings.all() else _NONE_YET,
        )

    def show_chosen(self) -> None:
        learning = self.list.chosen
        for one in (self.add_button, self.import_button):
            self.allow_reviewer(one)
        for one in (self.edit_button, self.archive):
            self.allow_reviewer(one, bool(learning))
        self.allow_reviewer(self.keep, bool(learning and learning.is_fading))
        self.allow_reviewer(self.pin, bool(learning and not learning.archived))
        self.pin.setText("Unpin" if learning and learning.pinned else "Pin")
        self.archive.setText("Restore" if learning and learning.archived else "Archive")
        if not learning:
            self.session.files.drop("learning")
            self.detail.say("Choose a learning to see the evidence for and against it.")
            self.chart.show_steps([])
            return

        def show(steps: list[Step]) -> None:
            describe(self.detail, learning, steps, self._learnings.trouble(learning))
            self.chart.show_steps(steps)

        self.session.files.run(
            lambda: self._learnings.history(learning.id), show, only_latest="learning"
        )

    def _ask(self, learning: Learning) -> None:
        form = LearningForm(learning, self.session, self.look, self)
        form.decided.connect(self.session.reviewed)
        form.open()

    def edit(self) -> None:
        if self.edit_button.isEnabled() and (one := self.list.chosen):
            self._ask(one)

    def _keep(self) -> None:
        if one := self.list.chosen:
            self.session.decide(lambda: self._learnings.keep(one.id))

    def _pin(self) -> None:
        if one := self.list.chosen:
            self.session.decide(lambda: self._learnings.pin(one.id, not one.pinned))

    def _archive(self) -> None:
        if one := self.list.chosen:
            self.session.decide(lambda: self._learnings.archive(one.id, not one.archived))

    def _ask_import(self) -> None:
        kinds = "CSV (*.csv *.tsv *.txt)"
        if name := QFileDialog.getOpenFileName(self, "Import learnings", filter=kinds)[0]:
            self.import_from(Path(name))

    def import_from(self, path: Path) -> None:
        warnings: list[str] = []

        def done(counts: tuple[int, int]) -> None:
            self.session.reviewed.emit()
            outcome = f"Added {counted(counts[0], 'learning')}, and changed {counts[1]:,}."
            messages.tell(self, "\n\n".join([outcome, *warnings]))

        self.session.files.run(
            lambda: self._learnings.merge(spreadsheet.read(path, warnings.append)), done
        )

    def _ask_export(self) -> None:
        suggested = str(self.project.path.with_name(f"{self.project.path.stem} learnings.csv"))
        if name := QFileDialog.getSaveFileName(self, "Export learnings", suggested, "CSV (*.csv)")[
            0
        ]:
            self.session.files.run(
                lambda: spreadsheet.write(self._learnings, Path(name)),
                lambda count: messages.tell(self, f"Wrote {counted(count, 'learning')} to {name}."),
            )
