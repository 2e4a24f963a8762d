"""Finds the controls that a screen reader could not name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QMessageBox,
    QTabWidget,
    QWidget,
)


def _is_part_of_another(widget):
    parent = widget.parentWidget()
    if widget.focusProxy() or isinstance(parent, QComboBox | QAbstractSpinBox):
        return True
    # A combo box's list, and the inside of Qt's own dialogs.
    top = widget.window()
    return isinstance(top, QMessageBox | QFileDialog) or isinstance(top.parentWidget(), QComboBox)


def _name(widget):
    if isinstance(parent := widget.parentWidget(), QTabWidget) and widget is parent.tabBar():
        return widget.tabText(0)
    return widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())


def nameless(top):
    """Each by its class and its parents'. A hidden button may get its text when it is shown."""
    labelled = [label.buddy() for label in top.findChildren(QLabel) if label.text()]
    found = []
    for widget in top.findChildren(QWidget):
        takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if isinstance(widget, QAbstractButton) and widget.isHidden():
            continue
        if takes_focus and not (_is_part_of_another(widget) or _name(widget) or widget in labelled):
            path = [widget]
            while path[-1] is not top:
                path.append(path[-1].parentWidget())
            found.append(" in ".join(type(one).__name__ for one in path))
    return found
