"""The sample project. It is made once, and keeps whatever the user does in it."""

from pathlib import Path

import resources
from app import places
from engine import Project
from engine.metrics.replay import read_steps
from engine.store.files import explained


def sample_project() -> Path:
    path, texts = places.sample_file(), resources.FOLDER / "sample"
    if not path.exists():
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with Project.create(path, texts / "english", texts / "spanish", language="spa") as project:
            project.metrics.keep_simulated(read_steps(texts / "replay.jsonl"))
    return path
