"""The rows of the Polish dialog, and how the chosen one is shown in full."""

from dataclasses import dataclass
from enum import StrEnum

from engine.polish.results import (
    PASS_MARK,
    Change,
    Fault,
    Find,
    Polished,
    Rating,
    Report,
    applied,
    band,
    lowest,
)
from ui.suggestions.passages import Passages
from ui.widgets import isolated


class Status(StrEnum):
    WAITING = "to decide"
    SAVING = "saving…"
    ACCEPTED = "✓ accepted"
    REFUSED = "✗ refused"
    STALE = "out of date"
    BY_HAND = "mend by hand"
    LOW = "⚠ read again"
    CLEAN = ""


def _apart(text: str) -> str:
    """So that right-to-left words do not turn the English around them."""
    return f"\u2068{text.strip()}\u2069"


@dataclass(eq=False)
class Entry:
    """A change to decide on, a find that has none, or a verse with neither."""

    verse: Polished
    status: Status
    change: Change | None = None
    find: Find | None = None

    @property
    def summary(self) -> str:
        if self.change:
            if self.change.fault is Fault.DOUBLED:
                return f"\u200e{_apart(self.change.new)} twice → once"
            new = _apart(self.change.new) if self.change.new else "(nothing)"
            return f"\u200e{_apart(self.change.old)} → {new}"
        if self.find:
            return f"\u200e{_apart(self.verse.text[self.find.start : self.find.end])} → ?"
        return "Nothing found"

    @property
    def scores(self) -> str:
        """Of the sentence that it lies in, or else of the verse's weakest."""
        span = self.change or self.find
        now = lowest(
            r for r in self.verse.before if not span or (r.start < span.end and span.start < r.end)
        )
        if now is None:
            return "–"
        return f"{now} → {self.change.score}" if self.change and self.change.score else str(now)


def entries(report: Report) -> list[Entry]:
    """What there is to decide comes first."""
    verses = report.verses
    return [
        *(Entry(v, Status.WAITING, change) for v in verses for change in v.changes),
        *(Entry(v, Status.BY_HAND, find=find) for v in verses for find in v.unmended),
        *(
            Entry(v, Status.LOW if any(rating.fails for rating in v.before) else Status.CLEAN)
            for v in sorted(verses, key=lambda v: not any(rating.fails for rating in v.before))
            if not v.changes and not v.unmended
        ),
    ]


def _rating(box: Passages, text: str, rating: Rating) -> None:
    theme = box.look.theme
    box.block(10)
    box.add(f"{rating.score} of 10", theme.danger if rating.fails else theme.done)
    under = f", under the pass mark of {PASS_MARK}" if rating.fails else ""
    box.add(f" · {band(rating.score or 1)}{under}. {isolated(rating.remark)}", theme.muted)
    box.target_text(text[rating.start : rating.end])


def show_entry(box: Passages, entry: Entry, accepted: list[Change]) -> None:
    """`accepted` are the verse's changes that have been made."""
    verse, theme = entry.verse, box.look.theme
    box.begin()
    box.caption(verse.ref)
    if verse.source:
        box.source_text(verse.source)
    if change := entry.change:
        others = [other for other in accepted if other != change]
        box.caption("With this change")
        box.changed_text(applied(verse.text, others), applied(verse.text, [*others, change]))
        box.block(10)
        box.add(isolated(change.reason), theme.text)
        box.caption(f"Mended by {change.strategy}.", 2)
    elif find := entry.find:
        box.caption("Your text")
        box.target_text(verse.text, [(find.start, find.end)])
        box.block(10)
        box.add(isolated(find.reason), theme.text)
        box.caption("Polish knows no better wording for it yet.", 2)
    if lowest(verse.after) is not None:
        box.block(22)
        box.add("Scores with all changes made" if verse.changes else "Scores", theme.text)
        for rating in verse.after:
            _rating(box, verse.result, rating)
    elif not (entry.change or entry.find):
        box.caption("Your text")
        box.target_text(verse.text)
    box.end()
