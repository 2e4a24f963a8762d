"""What a check reports, and the check against learnings."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.learnings.learning import Level
from engine.learnings.rulebook import Rulebook
from engine.manuscript.verses import Verse


@dataclass(frozen=True, slots=True)
class Finding:
    """`ref` is empty where it concerns no one verse."""

    ref: str
    check: str
    message: str
    blocks: bool = False


def forbidden_wording(verses: Iterable[Verse], rulebook: Rulebook) -> list[Finding]:
    found = [
        Finding(str(verse.ref), "learning", match.message, match.level is Level.BLOCKS)
        for verse in verses
        for match in rulebook.check(verse)
    ]
    return found + [
        Finding("", "skipped-expression", f"“{learning.expression}” was skipped. {trouble}")
        for learning in rulebook.matcher.learnings
        if (trouble := rulebook.trouble(learning))
    ]
