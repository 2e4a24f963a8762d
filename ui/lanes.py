"""Work off the interface thread. A lane runs its jobs in order, and answers on that thread."""

import gc
import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from engine import TertiusError

_T = TypeVar("_T")
_log = logging.getLogger(__name__)
_REPORT_EVERY = 0.05
_RIGHT_OF_WAY = 0.6


class Cancelled(Exception):
    """Raised through a job that the user has stopped."""


def share_the_interpreter(application: QApplication) -> None:
    """Keep workers from stalling the interface, and from destroying its objects.

    Python's collector runs on whichever thread allocates, and a full pass over a Bible takes a
    tenth of a second. So it runs here instead: on young objects, and in full when nobody looks.
    """
    sys.setswitchinterval(0.0001)
    gc.disable()
    timer = QTimer(application, interval=100)
    timer.timeout.connect(lambda: gc.collect(0))
    timer.start()
    application.applicationStateChanged.connect(
        lambda state: state == Qt.ApplicationState.ApplicationActive or gc.collect()
    )


class Lane(QObject):
    failed = Signal(Exception)
    """For a job that names no handler of its own."""
    _answered = Signal(object)
    _told = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, name)
        self._newest: dict[str, object] = {}
        self._closed = False
        self.waiting = 0
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._told.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[], _T],
        then: Callable[[_T], object] | None = None,
        otherwise: Callable[[Exception], object] | None = None,
        *,
        only_latest: str = "",
    ) -> None:
        """A newer job with the same `only_latest` drops this one, or its answer."""
        if self._closed:
            return
        ticket = self._newest[only_latest] = object()

        def wanted() -> bool:
            return not only_latest or self._newest[only_latest] is ticket

        def work() -> None:
            handler: Callable[[Any], object] | None = then
            result: object = None
            try:
                result = job() if wanted() else None
            except (TertiusError, Cancelled) as error:
                handler, result = otherwise or self.failed.emit, error
            except Exception as error:  # noqa: BLE001 (it is handed on, not swallowed)
                _log.exception("Unexpected error")
                handler, result = otherwise or self.failed.emit, error
            self._answered.emit(lambda: handler and wanted() and handler(result))

        self.waiting += 1
        self._pool.submit(work)

    def tell(self, news: Callable[[], object]) -> None:
        """From a job: have `news` run on the interface thread, unless the lane has closed."""
        self._told.emit(news)

    def drop(self, only_latest: str) -> None:
        self._newest[only_latest] = None

    def _deliver(self, answer: Callable[[], object]) -> None:
        self.waiting -= 1
        self._pass_on(answer)

    def _pass_on(self, answer: Callable[[], object]) -> None:
        if not self._closed:
            answer()

    def let_pass(self) -> None:
        """From another lane: leave the interpreter to this one for a moment, if it is at work."""
        deadline = time.monotonic() + _RIGHT_OF_WAY
        while self.waiting and not self._closed and time.monotonic() < deadline:
            time.sleep(0.005)

    def drained(self) -> Future[None]:
        """Done when all that was asked so far is."""
        if self._closed:
            done: Future[None] = Future()
            done.set_result(None)
            return done
        return self._pool.submit(lambda: None)

    def close(self) -> None:
        """Take no more jobs and give no more answers. Those already asked for still run."""
        self._closed = True
        self._pool.shutdown(wait=False)

    def join(self) -> None:
        self._pool.shutdown()


class Task(QObject):
    """Long work as the user sees it. It is the `Progress` that the engine is given."""

    advanced = Signal(str, int, int)
    ended = Signal()

    def __init__(self, gives_way_to: Lane | None = None) -> None:
        super().__init__()
        self._gives_way_to = gives_way_to
        self.cancelled = False
        self._reported = ("", 0.0)

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, doing: str, done: int, total: int) -> None:
        if self._gives_way_to:
            self._gives_way_to.let_pass()
        if self.cancelled:
            raise Cancelled
        if doing != self._reported[0] or time.monotonic() - self._reported[1] > _REPORT_EVERY:
            self._reported = doing, time.monotonic()
            self.advanced.emit(doing, done, total)
