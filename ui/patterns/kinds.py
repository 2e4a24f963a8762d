"""Each kind of pattern: how it is fetched, its columns, and what is said of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.assistant.patterns import Patterns
from engine.patterns.rows import PINNED, REJECTED, Habit, Pattern
from engine.scripture.books import ORDER
from ui.listing import SOURCE, TARGET, Column, Listing

_RULINGS = {PINNED: "✓ pinned", REJECTED: "✗ rejected", "": ""}


@dataclass(frozen=True)
class Kind:
    title: str
    fetch: Callable[[Patterns], Sequence[Pattern]]
    columns: tuple[Column, ...]
    about: str
    empty: str

    def listing(self, patterns: Patterns) -> Listing:
        rows = self.fetch(patterns)
        shown = (c for c in self.columns if c is not STRONG or any(map(c.text, rows)))
        return Listing.of(tuple(shown), rows)


def _source(title: str) -> Column:
    return Column(title, lambda row: row.source, side=SOURCE)


def _target(title: str) -> Column:
    return Column(title, lambda row: row.target, side=TARGET)


def _count(title: str = "Times") -> Column:
    return Column(title, lambda row: f"{row.count:,}", 6, lambda row: row.count)


def _share(title: str, value: Callable[[Any], float]) -> Column:
    return Column(title, lambda row: f"{value(row):.0%}", 9, value)


def _seen(title: str, at: int) -> Column:
    def order(row: Pattern) -> tuple[int, ...]:
        ref = row.refs[at] if row.refs else ""
        return ORDER.get(ref[:3], 0), *map(
            int, filter(str.isdigit, ref[4:].replace("-", ":").split(":"))
        )

    return Column(title, lambda row: row.refs[at] if row.refs else "", 9, order)


def _habit_basis(habit: Habit) -> str:
    return "counted" if not habit.id else "team; in drafts" if habit.avoid else "team; a note"


STRONG = Column("Strong's", lambda row: row.strong, 7)
MAPPINGS = Kind(
    "Words",
    Patterns.mappings,
    (
        _source("Source word"),
        STRONG,
        _target("Translated as"),
        _count(),
        _share("Of its uses", lambda row: row.confidence),
        _seen("First seen", 0),
        _seen("Last seen", -1),
        Column("Team", lambda row: _RULINGS[row.ruling], 9),
    ),
    "Which word renders which. Pin one, and drafts always use it; reject one, and they never do.",
    "As you confirm verses, the words that you use for each source word will be listed here.",
)
DISAGREEMENTS = Kind(
    "Disagreements",
    Patterns.disagreements,
    (
        Column("Source word", lambda row: row.source, 14, side=SOURCE),
        STRONG,
        Column(
            "Translated as",
            lambda row: ",  ".join(f"\u2068{w}\u2069 ×{n}" for w, n in row.renderings),
            side=TARGET,
        ),
        _count("Uses"),
        _share("Agreement", lambda row: row.consistency),
    ),
    "Source words that are translated in rival ways. Often that is right; sometimes it is a slip.",
    "Source words that your team translates in different ways will be listed here.",
)
PHRASES = Kind(
    "Phrases",
    Patterns.phrases,
    (
        _source("Source phrase"),
        _target("Translated as"),
        _count(),
        Column("Idiom", lambda row: "idiom" * row.idiomatic, 6),
    ),
    "Phrases that were translated the same way again. An idiom is not translated word for word.",
    "Phrases that you translate the same way twice will be listed here.",
)
CORRECTIONS = Kind(
    "Corrections",
    Patterns.corrections,
    (
        Column("The draft said", lambda row: row.drafted, side=TARGET),
        _target("You wrote"),
        _source("For"),
        _count(),
        Column("Type", lambda row: row.kind, 10),
        Column("In drafts", lambda row: row.standing, 10),
        Column("Reason", lambda row: row.reason),
    ),
    "A correction made in two verses is applied to drafts, until "
    "you confirm the old wording again.",
    "When you change a word of a draft and confirm the verse, the correction will be listed here.",
)
HABITS = Kind(
    "Style",
    Patterns.habits,
    (
        Column("Aspect", lambda row: row.aspect, 13),
        Column("Habit", lambda row: row.preference),
        _share("Kept to", lambda row: row.confidence),
        Column("From", _habit_basis, 13),
    ),
    "Habits that can be counted, and those that your team enters, such as how polite to be.",
    "After a few confirmed verses, your habits of punctuation and word order will be listed here.",
)
CLUSTERS = Kind(
    "Similar verses",
    Patterns.clusters,
    (_source("Their source shares"), _target("Their translation shares"), _count("Verses")),
    "Groups of confirmed verses that are alike, with the words that they share.",
    "Once a few dozen verses are confirmed, groups of similar ones will be listed here.",
)
KINDS = (MAPPINGS, DISAGREEMENTS, PHRASES, CORRECTIONS, HABITS, CLUSTERS)
