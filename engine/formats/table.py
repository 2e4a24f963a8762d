"""Writes CSV that a spreadsheet shows as it was written, and never runs."""

import csv
import io
from collections.abc import Iterable, Sequence

_STARTS_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _as_text(cell: object) -> object:
    is_risky = isinstance(cell, str) and (
        cell.lstrip().startswith(_STARTS_FORMULA) or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if is_risky else cell


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with a byte order mark, without which Excel misreads every other script."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([*map(_as_text, row)] for row in rows)
    return text.getvalue().encode("utf-8-sig")
