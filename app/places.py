"""Where this user's settings, log and sample are kept.

`TERTIUS_HOME` puts them all in one folder.
"""

import os
from pathlib import Path

import platformdirs


def _folder(usual: Path) -> Path:
    return Path(os.environ.get("TERTIUS_HOME") or usual)


def settings_file() -> Path:
    return _folder(platformdirs.user_config_path("tertius", False)) / "settings.json"


def log_file() -> Path:
    return _folder(platformdirs.user_log_path("tertius", False)) / "tertius.log"


def sample_file() -> Path:
    return _folder(platformdirs.user_data_path("tertius", False)) / "Sample.tertius"
