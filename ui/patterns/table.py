"""Rows of one kind, for a table view. It searches and sorts plain lists, which is quick."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from engine.index.folding import folded
from engine.patterns.rows import Pattern
from ui.look import Look
from ui.patterns.kinds import SOURCE, STRONG, TARGET, Column, Kind
from ui.widgets import tooltip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Listing:
    """Made and arranged off the interface thread."""

    columns: tuple[Column, ...] = ()
    rows: Sequence[Pattern] = ()
    searchable: Sequence[str] = ()

    @classmethod
    def of(cls, kind: Kind, rows: Sequence[Pattern]) -> "Listing":
        columns = tuple(c for c in kind.columns if c is not STRONG or any(map(c.text, rows)))
        worded = [column for column in columns if column.order is None]
        return cls(columns, rows, [folded("\n".join(c.text(row) for c in worded)) for row in rows])

    def arranged(self, query: str, by: int, *, falling: bool) -> list[Pattern]:
        """Those that hold each word of `query`, sorted by a column unless `by` is -1."""
        found = list(zip(self.searchable, self.rows, strict=True))
        for word in folded(query).split():
            found = [entry for entry in found if word in entry[0]]
        rows = [row for _, row in found]
        if 0 <= by < len(self.columns):
            column = self.columns[by]
            rows.sort(
                key=column.order or (lambda row: column.text(row).casefold()), reverse=falling
            )
        return rows


class PatternTable(QAbstractTableModel):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.columns: tuple[Column, ...] = ()
        self.rows: list[Pattern] = []

    def show(self, columns: tuple[Column, ...], rows: list[Pattern]) -> None:
        self.beginResetModel()
        self.columns, self.rows = columns, rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.columns[section].title if is_title and section < len(self.columns) else None

    def data(self, index: _Index, role: int = 0) -> Any:
        column = self.columns[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(self.rows[index.row()])
        if role == Qt.ItemDataRole.FontRole and column.side:
            return {SOURCE: self.look.source, TARGET: self.look.target}[column.side].font(0.85)
        if role == Qt.ItemDataRole.ToolTipRole and not column.width:
            return tooltip(column.text(self.rows[index.row()]))
        return None
