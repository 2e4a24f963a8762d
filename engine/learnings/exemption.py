"""An exception: wording that learnings leave alone, in one verse or everywhere."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    REQUESTED = "requested"
    CANDIDATE = "candidate"
    """Proposed by Polish."""
    APPROVED = "approved"
    REFUSED = "refused"
    REVOKED = "revoked"


@dataclass(frozen=True, kw_only=True, slots=True)
class Exemption:
    """An exception to learnings. Python has the other word."""

    id: str
    wording: str
    ref: str
    status: Status
    author: str
    created_at: str
    reason: str = ""
    learning: str = ""
    """The id of the one that blocked it."""
    everywhere: bool = False
    decided_by: str = ""
    answer: str = ""
    """Why it was refused."""

    @property
    def is_waiting(self) -> bool:
        return self.status in (Status.REQUESTED, Status.CANDIDATE)
