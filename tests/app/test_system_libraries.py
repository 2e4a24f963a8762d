import sys

import pytest

from app import system_libraries
from app.command import main

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="Linux only")


def test_a_missing_library_is_named_by_its_package(monkeypatch, capsys):
    monkeypatch.setitem(system_libraries._ALWAYS, "libabsent.so.1", "libabsent1")
    assert main([]) == 1
    assert capsys.readouterr().err.endswith("sudo apt install libabsent1\n")


def test_no_screen_is_said_plainly(monkeypatch):
    monkeypatch.setattr(system_libraries, "_ON_X11", {})
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no screen" in system_libraries.problem()
    assert system_libraries.problem(needs_screen=False) == ""
