"""Files that hold no Scripture, such as glosses: what they add to a project."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Supplement:
    name: str
    """Of its file."""
    summary: str
    """What it holds, for the preview: “5,408 Greek glosses”."""
    decisions: Mapping[str, Any]
    """By subject. They are stored in the same transaction as the books that came with them."""
    warnings: tuple[str, ...] = ()
