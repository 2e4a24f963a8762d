"""A table of one kind of pattern, beside the verses that the chosen row rests on."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QLineEdit,
    QSplitter,
    QStackedWidget,
    QTabBar,
    QTableView,
    QWidget,
)

from engine.assistant.patterns import MarkedVerse
from engine.patterns.rows import Pattern
from engine.scripture.references import Ref
from engine.wording import counted
from ui.look import Look
from ui.patterns.actions import Actions
from ui.patterns.kinds import KINDS, Kind
from ui.patterns.table import Listing, PatternTable
from ui.session import Session
from ui.suggestions.pane import spoken
from ui.suggestions.passages import Passages
from ui.widgets import STRETCH, across, down, label

_NO_ROW = "Choose a row to see the verses that it rests on."


class PatternsView(QWidget):
    verse_chosen = Signal(Ref)
    decided = Signal()

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self._session, self._listing = session, Listing()
        self._order: object = None
        self.tabs = QTabBar(expanding=False, drawBase=False)
        for kind in KINDS:
            self.tabs.addTab(kind.title)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setFixedWidth(200)
        self.about, self.total, self.notice = (
            label(role="muted", wrap=True),
            label(role="muted"),
            label(role="muted", wrap=True),
        )
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.model, self.table = PatternTable(look), self._new_table()
        self.table.setModel(self.model)
        self._body = QStackedWidget()
        self._body.addWidget(self.table)
        self._body.addWidget(self.notice)
        self.buttons, self.verses = Actions(session, look), Passages(look)
        described = across(self.about, self.total)
        described.setStretch(0, 1)
        left = QWidget()
        layout = down(
            across(self.tabs, STRETCH, self.search), described, self._body, self.buttons, margin=12
        )
        layout.setStretch(2, 1)
        left.setLayout(layout)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(left)
        splitter.addWidget(self.verses)
        splitter.setSizes([900, 370])
        self.setLayout(down(splitter))
        self.setFocusProxy(self.search)
        self._typing = QTimer(self, interval=120, singleShot=True)
        self._typing.timeout.connect(self._arrange)
        self.search.textChanged.connect(self._typing.start)
        self.tabs.currentChanged.connect(self._change_kind)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._arrange)
        self.table.selectionModel().currentRowChanged.connect(self._show_row)
        self.table.doubleClicked.connect(self.buttons.edit)
        self.verses.followed.connect(lambda ref: self.verse_chosen.emit(Ref.parse(ref)))
        self.buttons.decided.connect(self.reload)
        self.buttons.decided.connect(self.decided)
        session.drafter_changed.connect(self.reload)
        self._say("")

    @staticmethod
    def _new_table() -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        return table

    @property
    def kind(self) -> Kind:
        return KINDS[self.tabs.currentIndex()]

    @property
    def chosen(self) -> Pattern | None:
        row = self.table.currentIndex().row()
        return self.model.rows[row] if row >= 0 else None

    def set_look(self, look: Look) -> None:
        self.model.look = self.buttons.look = self.verses.look = look
        self.reload()

    def look_up(self, word: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.search.setText(word)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.files.drop("patterns")

    def _say(self, text: str) -> None:
        self.model.show((), [])
        self.notice.setText(text)
        self._body.setCurrentWidget(self.notice)
        self.total.clear()
        self._show_row()

    def _change_kind(self) -> None:
        self._listing = Listing()
        self.table.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.search.clear()
        self._say("Counting…")
        self.reload()

    def reload(self) -> None:
        kind, session = self.kind, self._session
        self.about.setText(kind.about)
        if not self.isVisible():
            return
        if not session.can_draft:
            self._say("Patterns will appear here when Tertius has studied your translation.")
            return
        self.total.setText("Counting…")
        saved = session.store.drained()
        session.files.run(
            lambda: saved.result() or Listing.of(kind, kind.fetch(session.project.patterns)),
            self._loaded,
            only_latest="patterns",
        )

    def _loaded(self, listing: Listing) -> None:
        self._listing = listing
        self._arrange()

    def _arrange(self) -> None:
        listing, query, header = self._listing, self.search.text(), self.table.horizontalHeader()
        by, falling = (
            header.sortIndicatorSection(),
            header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        if listing.columns:
            self._session.files.run(
                lambda: listing.arranged(query, by, falling=falling),
                lambda rows: self._show(rows) if listing is self._listing else None,
                only_latest="arrangement",
            )

    def _show(self, rows: list[Pattern]) -> None:
        listing, kept, top = self._listing, self.chosen, self.table.verticalScrollBar().value()
        if not rows:
            self._say("Nothing here has those letters." if listing.rows else self.kind.empty)
            return
        self.model.show(listing.columns, rows)
        self._body.setCurrentWidget(self.table)
        self.total.setText(
            f"{len(rows):,} of {len(listing.rows):,}"
            if len(rows) < len(listing.rows)
            else counted(len(rows), "row")
        )
        header, letter = self.table.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        self.table.verticalHeader().setDefaultSectionSize(
            max(round(self.model.look.target.size * 2.1), 26)
        )
        for number, column in enumerate(listing.columns):
            header.setSectionResizeMode(
                number,
                QHeaderView.ResizeMode.Interactive
                if column.width
                else QHeaderView.ResizeMode.Stretch,
            )
            header.resizeSection(number, column.width * letter + 16)
        same = (
            at
            for at, row in enumerate(rows)
            if kept and row.source == kept.source and row.target == kept.target
        )
        at = next(same, None) if self._is_same_order() else None
        self.table.selectRow(at or 0)
        self.table.verticalScrollBar().setValue(top if at is not None else 0)

    def _is_same_order(self) -> bool:
        """After a decision the chosen row stays in view; a new search or order starts at
        the top."""
        header = self.table.horizontalHeader()
        order = self.search.text(), header.sortIndicatorSection(), header.sortIndicatorOrder()
        before, self._order = self._order, order
        return before == order

    def _show_row(self) -> None:
        row, patterns = self.chosen, self._session.project.patterns
        self.buttons.offer(self.kind, row)
        if row and row.refs:
            self._session.files.run(
                lambda: patterns.verses(row),
                lambda found: self._show_verses(row, found),
                only_latest="evidence",
            )
        else:
            self._session.files.drop("evidence")
            self.verses.say(
                "Your team entered this. No verse has been counted for it." if row else _NO_ROW
            )

    def _show_verses(self, row: Pattern, found: list[MarkedVerse]) -> None:
        box, total = self.verses, counted(len(row.refs), "verse")
        box.begin()
        box.caption(f"The first {len(found)} of {total}" if len(found) < len(row.refs) else total)
        for verse in found:
            box.block(14)
            box.add(spoken(Ref.parse(verse.ref)), box.look.theme.accent, link=verse.ref)
            box.source_text(verse.source, verse.source_marks)
            box.target_text(verse.target, verse.target_marks)
        box.end()
