"""Notes and approvals beside the verse that is being translated."""

from PySide6.QtCore import QObject

from ui.session import Session
from ui.translate import TranslateView


class Margin(QObject):
    def __init__(self, translate: TranslateView, session: Session) -> None:
        super().__init__(translate)

    def add_note(self) -> None:
        """On the selected words, or else the verse."""
