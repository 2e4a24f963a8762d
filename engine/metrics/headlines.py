"""A report in plain words."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.metrics.coverage import NEW_TESTAMENT, OLD_TESTAMENT, Coverage
from engine.metrics.figures import Figures
from engine.metrics.report import AIM, FEWEST, Report

NOTHING = "–"
_CORRECTIONS_TOLD = 4
_NOISE = 0.05
"""A figure that moved by less than this share of itself is no news."""


def percent(share: float | None) -> str:
    return NOTHING if share is None else f"{share:.0%}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def share_done(done: int, total: int) -> str:
    """Never 0% once begun, nor 100% before the end."""
    if done in (0, total):
        return percent(done / (total or 1))
    return f"{min(max(done / total, 0.001), 0.999):.1%}"


@dataclass(frozen=True)
class Headline:
    title: str
    figure: str
    remark: str


def _against_month_ago(
    report: Report, title: str, shown: Callable[[Figures], str], unmeasured: str
) -> Headline:
    if not report.recent:
        return Headline(title, NOTHING, f"Too few drafts: {len(report.chosen)} of {FEWEST}.")
    now, then = shown(report.recent), shown(report.month_ago) if report.month_ago else NOTHING
    if now == NOTHING:
        return Headline(title, now, unmeasured)
    remark = "No figure from a month ago." if then == NOTHING else f"A month ago: {then}."
    return Headline(title, now, remark)


def headlines(report: Report) -> list[Headline]:
    right = _against_month_ago(report, "Text that drafts get right", lambda f: percent(f.right), "")
    return [
        Headline(right.title, right.figure, f"{right.remark} The aim is {AIM:.0%}."),
        _against_month_ago(
            report, "Keys saved", lambda f: percent(f.keys_saved), "No keys were counted."
        ),
        _against_month_ago(
            report, "Usual time for a verse", lambda f: duration(f.median_seconds), "Not timed."
        ),
    ]


def progress_headline(coverage: Coverage | None) -> Headline:
    title = "Of the Bible confirmed"
    if coverage is None:
        return Headline(title, NOTHING, "Counting…")
    (done, total), new = coverage.count(), coverage.count(NEW_TESTAMENT)
    remark = f"{done:,} of {total:,} verses."
    if new[0] and coverage.count(OLD_TESTAMENT)[0] < new[0]:
        remark += f" New Testament: {share_done(*new)}."
    return Headline(title, share_done(done, total), remark)


def improvements(report: Report) -> list[str]:
    """Only what did improve. The charts show the rest."""
    said = []
    if report.before_and_after:
        old, new = report.before_and_after
        for title, shown, before, after, better in (
            ("Text that drafts get right", percent, old.right, new.right, 1),
            ("Perfect drafts", percent, old.perfect, new.perfect, 1),
            ("Keys saved", percent, old.keys_saved, new.keys_saved, 1),
            ("Usual time for a verse", duration, old.median_seconds, new.median_seconds, -1),
            ("Corrections made again", percent, old.repeat_rate, new.repeat_rate, -1),
        ):
            if before is None or after is None or shown(before) == shown(after):
                continue
            if better * (after - before) > _NOISE * abs(before):
                said.append(
                    f"{title}: {shown(after)} in the latest {new.drafts} drafts, "
                    f"against {shown(before)} in the {old.drafts} before."
                )
    corrections = report.insight.corrections[:_CORRECTIONS_TOLD] if report.insight else ()
    return said + [f"Drafts now say “{c.target}” in place of “{c.drafted}”." for c in corrections]
