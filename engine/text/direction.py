"""Which way a text runs, told from its letters, since our languages are in no table."""

import unicodedata

_SAMPLE = 400


def is_right_to_left(text: str) -> bool | None:
    """By the greater part of its letters; None if it has none."""
    classes = [unicodedata.bidirectional(character) for character in text[:_SAMPLE]]
    left, right = classes.count("L"), classes.count("R") + classes.count("AL")
    return right > left if left or right else None
