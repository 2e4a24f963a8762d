"""Runs Polish on the verse or chapter in hand."""

from ui.session import Session
from ui.translate import TranslateView


def polish(translate: TranslateView, session: Session, *, chapter: bool) -> None:
    """Called from the Verse menu."""
