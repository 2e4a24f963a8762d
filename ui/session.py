"""An open project as the views use it: every call goes to a lane, and none of them waits."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from engine import BlockedError, Effort, Project, Suggestion, Verse
from engine.drafting.results import Completion
from engine.learnings.learning import Learning
from engine.progress import Progress
from engine.scripture.references import Ref
from ui.lanes import Cancelled, Lane, Task
from ui.model.access import ModelAccess

_T = TypeVar("_T")
_LANES = ("store", "assist", "files", "network", "study", "replay", "checks")
_RETRY_MS = 3000
_BACK_UP_MS = 20 * 60 * 1000


class Session(QObject):
    """Saving has a lane of its own, so it never waits for a draft or a study."""

    stored = Signal(Verse)
    saving_changed = Signal()
    failed = Signal(Exception)
    task_started = Signal(Task)
    drafter_changed = Signal()
    """Drafts have become possible, or better, or studying has stopped."""
    learned = Signal(list)
    corrections_learned = Signal(list)
    """Learnings that were made or archived by themselves."""
    keys_saved = Signal(float)
    settings_changed = Signal()
    rewritten = Signal()
    """Verses have changed that were not typed in the editor."""
    stopping = Signal()
    reviewed = Signal()
    """Learnings, exceptions, approvals, notes or the person at work may have changed."""

    def __init__(self, project: Project, access: ModelAccess, parent: QObject) -> None:
        super().__init__(parent)
        self.project, self.access = project, access
        project.leave_studying_to_caller()
        self.lanes = [Lane(name, self) for name in _LANES]
        self.store, self.assist, self.files, self.network = self.lanes[:4]
        self._studies, self.replays, self.checks = self.lanes[4:]
        for lane in self.lanes:
            lane.failed.connect(self.failed)
        self.unsaved: dict[Ref, tuple[str, str | None]] = {}
        """Text and episode, from when they are handed over until they are on the disk."""
        self._attempts: dict[Ref, Callable[[], None]] = {}
        self.save_error = ""
        self.backs_up_on_closing = True
        self.studying: Task | None = None
        self._could_draft = self._is_upkeep = self._was_stopped = False
        self._tasks: set[Task] = set()
        self._retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self._retry.timeout.connect(self.save_again)
        self._backups = QTimer(self, interval=_BACK_UP_MS)
        self._backups.timeout.connect(self.back_up)
        self._backups.start()

    def long(
        self,
        lane: Lane,
        job: Callable[[Progress], _T],
        then: Callable[[_T], object],
        otherwise: Callable[[Exception], object] | None = None,
    ) -> Task:
        """Run a job that shows its progress and can be cancelled, after all that was saved."""
        task, saved = self.start_task(self.store), self.store.drained()

        def work() -> _T:
            saved.result()
            self.store.let_pass()
            return job(task.report)

        def succeed(result: _T) -> None:
            task.ended.emit()
            then(result)

        def fail(error: Exception) -> None:
            task.ended.emit()
            if not isinstance(error, Cancelled):
                (otherwise or self.failed.emit)(error)

        lane.run(work, succeed, fail)
        return task

    def start_task(self, gives_way_to: Lane | None = None) -> Task:
        task = Task(gives_way_to)
        self._tasks.add(task)
        task.ended.connect(lambda: self._tasks.discard(task))
        self.task_started.emit(task)
        return task

    # Saving

    def _write(
        self,
        ref: Ref,
        usfm: str,
        episode: str | None,
        job: Callable[[], Verse],
        then: Callable[[], object] | None = None,
    ) -> None:
        entry = self.unsaved[ref] = (usfm, episode)
        self._attempts[ref] = partial(self._write, ref, usfm, episode, job, then)

        def succeed(verse: Verse) -> None:
            if self.unsaved.get(ref) is entry:
                del self.unsaved[ref], self._attempts[ref]
            self.save_error = self.save_error if self.unsaved else ""
            self.stored.emit(verse)
            self.saving_changed.emit()
            if then:
                then()

        def fail(error: Exception) -> None:
            self.save_error = str(error) or type(error).__name__
            self._retry.start()
            self.saving_changed.emit()

        self.store.run(job, succeed, fail)
        self.saving_changed.emit()

    def save(self, ref: Ref, usfm: str, episode: str | None) -> None:
        self._write(ref, usfm, episode, lambda: self.project.save(ref, usfm, episode=episode))

    def save_again(self) -> None:
        for attempt in list(self._attempts.values()):
            attempt()

    def confirm(
        self, ref: Ref, usfm: str, episode: str | None, effort: Effort, exception: str = ""
    ) -> None:
        project, refusals = self.project, list[BlockedError]()

        def confirm() -> Verse:
            try:
                return project.confirm(
                    ref, usfm, episode=episode, effort=effort, exception=exception
                )
            except BlockedError as error:
                # A learning came to block while this waited its turn. A block never stops saving.
                refusals.append(error)
                return project.save(ref, usfm, episode=episode)

        def stored() -> None:
            self.count_keys()
            if refusals:
                self.failed.emit(refusals[0])

        self._write(ref, usfm, episode, confirm, stored)
        if self._could_draft:
            self.ask(lambda: (project.learn(), project.take_news()), lambda r: self._learned(*r))

    def _learned(self, pairs: list[tuple[str, str]], news: list[Learning]) -> None:
        self.learned.emit(pairs)
        if news:
            self.corrections_learned.emit(news)
            self.reviewed.emit()
        if self.project.needs_study and not self._was_stopped:
            self.study(upkeep=True)

    def decide(self, job: Callable[[], object]) -> None:
        """Store a decision, and tell the views."""
        self.store.run(job, lambda _: self.reviewed.emit())

    def count_keys(self) -> None:
        midnight = datetime.now().astimezone().replace(hour=0, minute=0, second=0, microsecond=0)
        self.store.run(
            lambda: self.project.keys_saved_since(midnight),
            lambda share: None if share is None else self.keys_saved.emit(share),
        )

    def back_up(self) -> None:
        self.files.run(self.project.back_up)

    # Drafting

    @property
    def can_draft(self) -> bool:
        return self._could_draft

    def study(self, *, upkeep: bool = False) -> None:
        """`upkeep` leaves the draft that the translator is looking at as it is."""
        if self.studying:
            return
        self._is_upkeep = upkeep
        task = self.studying = self.long(
            self._studies, self.project.study, self._study_what_came_since
        )
        task.advanced.connect(self._note_readiness)
        task.ended.connect(self._study_ended)
        if not self._is_upkeep:
            self.drafter_changed.emit()

    def _study_what_came_since(self, _: None) -> None:
        if self.project.needs_study:
            self.study(upkeep=self._is_upkeep)

    def _note_readiness(self) -> None:
        if self.project.can_draft_now and not self._could_draft:
            self._could_draft = True
            self.drafter_changed.emit()

    def _study_ended(self) -> None:
        self._was_stopped = bool(self.studying and self.studying.cancelled)
        self.studying, self._could_draft = None, self.project.can_draft_now
        if not self._is_upkeep:
            self.drafter_changed.emit()

    def ask(
        self,
        job: Callable[[], _T],
        then: Callable[[_T], object],
        otherwise: Callable[[Exception], object] | None = None,
        only_latest: str = "",
    ) -> None:
        """Put a question to the drafter, once it can see all that was confirmed before."""
        saved = self.store.drained()
        self.assist.run(lambda: saved.result() or job(), then, otherwise, only_latest=only_latest)

    def suggest(self, ref: Ref, then: Callable[[Suggestion], object]) -> None:
        self.ask(lambda: self.project.suggest(ref), then, only_latest="suggest")

    def complete(
        self, ref: Ref, typed: str, least_chance: float, then: Callable[[Completion], object]
    ) -> None:
        self.assist.run(
            lambda: self.project.complete(ref, typed, least_chance=least_chance),
            then,
            only_latest="complete",
        )

    # Closing

    def stop(self) -> None:
        """On the interface thread, before `finish`."""
        self.stopping.emit()
        self.blockSignals(True)
        self._retry.stop()
        self._backups.stop()
        for task in self._tasks:
            task.cancel()
        for lane in self.lanes:
            lane.close()

    def finish(self) -> None:
        """Waits for the lanes, so it belongs on another thread."""
        for lane in self.lanes:
            lane.join()
        try:
            if self.backs_up_on_closing:
                self.project.back_up()
        finally:
            self.project.close()
