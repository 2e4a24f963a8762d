"""What each command does. Results go to stdout; progress and remarks go to stderr."""

import json
from argparse import Namespace
from collections.abc import Callable

from app import drafting, measuring, model
from app.console import passage_of, progress_bars, remark
from engine import BadInputError, NotAllowedError, Project, TertiusError, WouldReplaceError
from engine.formats.discovery import find_books
from engine.formats.usfm_inline import plain
from engine.learnings import spreadsheet
from engine.project import DEFAULT_AUTHOR
from engine.wording import counted

_WARNINGS_SHOWN = 20
_OF_FINDINGS = ("ref", "check", "message", "blocks")


def _warn(project: Project, warnings: list[str], books: list[str]) -> None:
    warnings += [f"{ref} is missing" for book in books for ref in project.progress(book).missing]
    for warning in warnings[:_WARNINGS_SHOWN]:
        remark(f"warning: {warning}")
    if len(warnings) > _WARNINGS_SHOWN:
        remark(f"warning: and {len(warnings) - _WARNINGS_SHOWN} more")


def new(options: Namespace) -> None:
    with progress_bars() as progress:
        source = find_books(options.source, progress)
        target = find_books(options.target, progress) if options.target else None
    with Project.create(options.project, source, target, language=options.language) as project:
        books = [file.book.code for file in target.files] if target else []
        _warn(project, source.warnings + (target.warnings if target else []), books)
    sources = counted(len(source.files), "source book")
    print(f"Made {options.project}: {sources}, {counted(len(books), 'translated book')}.")


def import_books(options: Namespace) -> None:
    if options.name and not options.source:
        raise BadInputError("--name is the name of a source, so it needs --source.")
    with Project.open(options.project) as project:
        try:
            with progress_bars() as progress:
                report = project.import_books(
                    options.paths,
                    source=options.source,
                    name=options.name,
                    versification=options.versification,
                    replace=options.replace,
                    progress=progress,
                )
        except WouldReplaceError as error:
            raise TertiusError(f"{error} Add --replace to go ahead.") from error
        _warn(project, list(report.warnings), [] if options.source else list(report.books))
    into = f"the source “{report.text}”" if options.source else "the translation"
    books, verses = counted(len(report.books), "book"), counted(report.verses, "verse")
    print(f"Imported {books} ({verses}) into {into}.")


def export(options: Namespace) -> None:
    with Project.open(options.project, read_only=True) as project, progress_bars() as progress:
        report = project.export(options.folder, with_drafts=options.with_drafts, progress=progress)
    for path in report.files:
        print(path)
    if report.drafts_left_out:
        drafts = counted(len(report.drafts_left_out), "unconfirmed draft")
        remark(f"Left out {drafts}; --with-drafts includes them.")
    elif not report.files:
        remark("Nothing is translated yet, so no file was written.")


def verses(options: Namespace) -> None:
    with Project.open(options.project, read_only=True) as project:
        passage = passage_of(options, project)
        if options.source or options.name:
            found = project.source_verses(passage, options.name)
        else:
            found = [
                (v.ref, v.usfm)
                for v in project.verses(passage)
                if options.with_drafts or not v.state.is_machine
            ]
    for ref, usfm in found:
        if text := plain(usfm):
            print(f"{ref}\t{text}")


def learnings(options: Namespace) -> None:
    if options.direction == "export":
        with Project.open(options.project, read_only=True) as project:
            count = spreadsheet.write(project.learnings, options.file)
        print(f"Wrote {counted(count, 'learning')} to {options.file}.")
        return
    rules = spreadsheet.read(options.file, lambda text: remark(f"warning: {text}"))
    with Project.open(options.project, author=options.person or DEFAULT_AUTHOR) as project:
        try:
            added, changed = project.learnings.merge(rules)
        except NotAllowedError as error:
            raise TertiusError(f"{error} Name a reviewer with --as.") from error
    print(f"Added {counted(added, 'learning')}, and changed {changed:,}.")


def check(options: Namespace) -> int:
    with Project.open(options.project, read_only=True) as project, progress_bars() as progress:
        findings = project.check(passage_of(options, project), progress)
    for finding in findings:
        verdict = "blocks" if finding.blocks else "warns"
        print(
            json.dumps({name: getattr(finding, name) for name in _OF_FINDINGS}, ensure_ascii=False)
            if options.json
            else "\t".join((finding.ref, verdict, finding.check, " ".join(finding.message.split())))
        )
    return any(finding.blocks for finding in findings) * 1


def set_up_model(options: Namespace) -> None:
    if options.step == "status":
        print(model.status())
        return
    with progress_bars() as progress:
        said = model.install(options.name, options.folder, progress)
    print(said)


ACTIONS: dict[str, Callable[[Namespace], int | None]] = {
    "learnings": learnings,
    "check": check,
    "new": new,
    "import": import_books,
    "export": export,
    "verses": verses,
    "draft": drafting.draft,
    "prompt": drafting.prompt,
    "stats": measuring.stats,
    "replay": measuring.replay,
    "model": set_up_model,
}
