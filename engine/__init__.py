"""Tertius without a window. What is named here, as `docs/api.md` describes it, is public."""

from engine.assistant.suggestion import Suggestion
from engine.episodes.effort import Effort
from engine.errors import (
    BadInputError,
    BadReferenceError,
    BlockedError,
    CorruptProjectError,
    DiskFullError,
    NewerProjectError,
    NotAllowedError,
    ProjectLockedError,
    StorageError,
    TertiusError,
    WouldReplaceError,
)
from engine.manuscript.verses import State, Verse
from engine.project import Project

__all__ = [
    "BadInputError",
    "BadReferenceError",
    "BlockedError",
    "CorruptProjectError",
    "DiskFullError",
    "Effort",
    "NewerProjectError",
    "NotAllowedError",
    "Project",
    "ProjectLockedError",
    "State",
    "StorageError",
    "Suggestion",
    "TertiusError",
    "Verse",
    "WouldReplaceError",
]
