"""The fonts that ship with Tertius, so that Greek, Hebrew and extended Latin show anywhere."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

import resources

SHIPPED = ("Noto Sans", "Ezra SIL")


@cache
def load() -> None:
    """Once there is an application."""
    for path in sorted((resources.FOLDER / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


def for_scripture(family: str) -> QFont:
    """The user's choice, then ours, and then whatever the computer has.

    Ours come before the computer's, which often has Hebrew letters but not their accents.
    """
    load()
    font = QFont()
    font.setFamilies([family, *SHIPPED] if family else list(SHIPPED))
    return font
