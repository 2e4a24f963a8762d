"""The sample project. It is made once, and keeps whatever the user does in it."""

from pathlib import Path

import resources
from app import places
from engine import Project
from engine.store.files import explained


def sample_project() -> Path:
    path, texts = places.sample_file(), resources.FOLDER / "sample"
    if not path.exists():
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        Project.create(path, texts / "english", texts / "spanish", language="spa").close()
    return path
