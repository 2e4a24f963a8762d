"""Starts the window."""

import logging
import signal
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from app import VERSION, places, system_libraries
from app.sample import sample_project
from engine import TertiusError

_log = logging.getLogger(__name__)


def _start_logging() -> None:
    path = places.log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler: logging.Handler = RotatingFileHandler(
            path, maxBytes=2**20, backupCount=1, encoding="utf-8"
        )
    except OSError:
        handler = logging.StreamHandler()
    logging.basicConfig(
        handlers=[handler], format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )


def run_window(project: Path | None, *, sample: bool = False) -> int:
    if problem := system_libraries.problem():
        raise TertiusError(problem)
    from PySide6.QtWidgets import QApplication

    from ui.lanes import share_the_interpreter
    from ui.window import MainWindow

    _start_logging()
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Tertius")
    application.setApplicationVersion(VERSION)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    application.setFont(font)
    share_the_interpreter(application)
    window = MainWindow(places.settings_file(), sample_project)

    def report(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        _log.error("Unexpected error", exc_info=error)
        window.complain(error)

    sys.excepthook = report
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: window.close())
    if sample:
        window.open_sample()
    elif project:
        window.open_project(project)
    else:
        window.open_last()
    window.show()
    status = application.exec()
    window.lane.join()
    return status
