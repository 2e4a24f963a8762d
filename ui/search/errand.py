"""A lane for long work that the Search view shows itself, and that closing the project stops."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal

from engine.progress import Progress
from ui.lanes import Cancelled, Lane, Task
from ui.session import Session

_T = TypeVar("_T")


class Errand(Lane):
    """A new job cancels the one before, which then gives no answer."""

    changed = Signal()
    """It has started, advanced or ended."""

    def __init__(self, name: str, session: Session) -> None:
        super().__init__(name, session)
        session.lanes.append(self)
        self._saving = session.store
        self._task: Task | None = None
        self.step = ("", 0, 0)
        """What is being done, the steps done, and all steps."""

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(
        self,
        job: Callable[[Progress], _T],
        then: Callable[[_T], object],
        otherwise: Callable[[Exception], object],
    ) -> None:
        self._drop()
        task = self._task = Task(self._saving)
        task.advanced.connect(self._advanced)

        def end(answer: Callable[[], object]) -> None:
            if task is self._task:
                self._drop()
                answer()
                self.changed.emit()

        def work() -> _T:
            self._saving.let_pass()
            if task.cancelled:
                raise Cancelled
            return job(task.report)

        self.run(
            work, lambda found: end(lambda: then(found)), lambda why: end(lambda: otherwise(why))
        )
        self.changed.emit()

    def _advanced(self, doing: str, done: int, total: int) -> None:
        if self._task and self.sender() is self._task:
            self.step = doing, done, total
            self.changed.emit()

    def _drop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self.step = None, ("", 0, 0)

    def cancel(self) -> None:
        self._drop()
        self.changed.emit()

    def close(self) -> None:
        self._drop()
        super().close()
