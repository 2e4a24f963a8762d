"""Which charts and tables each page of the dashboard has."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.episodes.record import LOCAL
from engine.metrics.exhibits import Chart, Series, Table, Unit, column
from engine.metrics.headlines import duration, percent
from engine.metrics.replay import Step
from engine.metrics.report import AIM, Grouping, Report
from engine.ranking import features
from engine.ranking.uncertainty import LEVEL
from engine.scripture.books import NAMES
from engine.scripture.references import Ref

Exhibits = list[Chart | Table]
_VERSES_DONE, _DISTANCE = "Verses done", "Letters changed"
_DAYS_STACKED = 45
_WEIGHT_NAMES = {
    features.SEMANTIC: "Like meaning",
    features.TOKENS: "Shared words",
    features.STRONGS: "Shared key terms",
    features.EFFECTIVENESS: "Has helped",
    features.RECENCY: "Recent",
    features.BOOK: "Book or genre",
    features.CLUSTER: "Same group",
    features.COVERAGE: "Supplies words",
}


def drafter_name(name: str) -> str:
    return "Tertius (local)" if name == LOCAL else name


def _chart(
    grouping: Grouping[Any],
    x_label: str,
    lacking: str,
    title: str,
    y_label: str,
    series: dict[str, str],
    **more: Any,
) -> Chart:
    """`series` gives each one's title and the figure that it shows."""
    lines = tuple(Series(name, column(grouping.figures, of)) for name, of in series.items())
    return Chart(
        title, x_label, y_label, grouping.names, lines, grouping.behind, lacking=lacking, **more
    )


def learning_curve(report: Report) -> Exhibits:
    curve, lacking = report.curve, "Too few drafts for a curve. It begins after about ten verses."
    spread = column(curve.figures, "lower_quartile"), column(curve.figures, "upper_quartile")
    return [
        Chart(
            "Edit distance: how much of each draft had to change",
            _VERSES_DONE,
            _DISTANCE,
            curve.names,
            (Series("Mean", column(curve.figures, "edit_distance"), spread),),
            curve.behind,
            aim=round(1 - AIM, 9),
            marks=report.book_starts,
            lacking=lacking,
        ),
        _chart(
            curve,
            _VERSES_DONE,
            lacking,
            "Perfect drafts: confirmed with no change",
            "Share of drafts",
            {"Perfect": "perfect"},
            marks=report.book_starts,
        ),
    ]


def simulated_curve(steps: Sequence[Step]) -> Chart:
    books = [Ref.parse(trial.ref).book for step in steps for trial in step.trials]
    starts = [at for at, book in enumerate(books) if not at or book != books[at - 1]]
    ends = [*starts[1:], len(books)]
    return Chart(
        "Simulated: how much of each draft would have had to change",
        "Verses replayed",
        _DISTANCE,
        [step.verses for step in steps],
        (
            Series("Tertius", column(steps, "edit_distance")),
            Series("A plain translation memory", column(steps, "memory_edit_distance")),
        ),
        lambda number: steps[number].trials,
        marks=[
            (a, books[a]) for a, b in zip(starts, ends, strict=False) if b - a > len(books) / 40
        ],
        lacking="Tertius can replay the verses that you have finished, as if it had drafted each "
        "one, and draw the curve that you would have had. That needs more than 50 verses.",
    )


def by_day(report: Report) -> Exhibits:
    chart = partial(_chart, report.days, "Day", "This needs two days of work.")
    times = {"Mean": "mean_seconds", "Median": "median_seconds"}
    return [
        chart("Edit distance", _DISTANCE, {"Mean": "edit_distance"}),
        chart("Perfect drafts", "Share of drafts", {"Perfect": "perfect"}),
        chart("Working time for a verse", "Seconds", times, unit=Unit.SECONDS),
        chart("Keys saved", "Share of keys", {"Saved": "keys_saved"}),
    ]


def by_week(report: Report) -> Exhibits:
    chart = partial(_chart, report.weeks, "Week from", "This needs work in two weeks.")
    days = report.days.names
    is_short = not days or (days[-1] - days[0]).days < _DAYS_STACKED
    outcomes = partial(_chart, report.days, "Day", "This needs two days of work.")
    classes = {
        "Perfect": "perfect",
        "Minor edit": "minor",
        "Major edit": "major",
        "Rejected": "rejected",
    }
    return [
        (outcomes if is_short else chart)(
            "What became of drafts", "Share of drafts", classes, is_stacked=True
        ),
        chart(
            "Word consistency: words that took their usual rendering",
            "Share of content words",
            {"Consistent": "word_consistency"},
        ),
        chart(
            "Corrections that had been made before",
            "Share of corrections",
            {"Repeated": "repeat_rate"},
        ),
        chart(
            "Variety of the examples used",
            "Number",
            {"Different verses": "examples", "Groups of like verses": "clusters"},
            unit=Unit.COUNT,
        ),
    ]


def _table(grouping: Grouping[str], title: str, first: str, named: Callable[[str], str]) -> Table:
    headings = (
        first, "Drafts", "Right", "Perfect", "Rejected", "Keys saved", "Usual time",
        "Consistent", "Repeats", "Examples", "Range held",
    )  # fmt: skip
    rows = [
        (
            named(name),
            f"{one.drafts:,}",
            *map(percent, (one.right, one.perfect, one.rejected, one.keys_saved)),
            duration(one.median_seconds),
            *map(percent, (one.word_consistency, one.repeat_rate)),
            f"{one.examples:,}",
            percent(one.intervals_held),
        )
        for name, one in zip(grouping.names, grouping.figures, strict=True)
    ]
    lacking = "No drafts yet. Each verse that you confirm after seeing a draft is counted here."
    return Table(title, headings, rows, lacking, grouping.behind)


def by_book(report: Report) -> Exhibits:
    return [_table(report.books, "Drafts by book", "Book", NAMES.__getitem__)]


def by_drafter(report: Report) -> Exhibits:
    curve, lacking = report.curve, "Too few drafts yet. This begins after about twenty verses."
    weights = tuple(
        Series(name, [None if math.isnan(w) else w for w in report.weights[:, feature].tolist()])
        for feature, name in _WEIGHT_NAMES.items()
    )
    return [
        _table(report.drafters, "Each drafter's record", "Drafter", drafter_name),
        _chart(
            curve,
            _VERSES_DONE,
            lacking,
            "How often a draft fell within the range that was stated",
            "Share of drafts",
            {"Within the range": "intervals_held"},
            aim=LEVEL,
        ),
        Chart(
            "What counts when examples are chosen",
            _VERSES_DONE,
            "Weight",
            curve.names,
            weights,
            curve.behind,
            is_stacked=True,
            lacking=lacking,
        ),
    ]


def top_patterns(report: Report) -> Exhibits:
    insight, waiting = report.insight, "These come when Tertius has studied your translation."
    return [
        Table(
            "Commonest renderings",
            ("Source word", "Rendering", "Times", "Share of its uses"),
            [
                (word.source, word.target, f"{word.count:,}", percent(word.confidence))
                for word in (insight.words if insight else ())
            ],
            "Renderings are counted from confirmed verses." if insight else waiting,
            sides=("source", "target"),
        ),
        Table(
            "Corrections that drafts now follow",
            ("Drafts said", "You wrote", "Verses"),
            [
                (one.drafted, one.target, f"{one.count:,}")
                for one in (insight.corrections if insight else ())
            ],
            "A correction that you make in two verses appears here." if insight else waiting,
            sides=("target", "target"),
        ),
    ]
