"""Histories whose every number is chosen by the test."""

from dataclasses import asdict
from datetime import datetime

import pytest

from engine.episodes.outcomes import verdict
from engine.store.facts import Episode, Outcome
from engine.text.differences import operations

BOOK = "\\id MRK\n\\c 1\n\\p\n\\v 1 a\n"


@pytest.fixture
def project(make_project):
    return make_project(BOOK, BOOK)


@pytest.fixture
def closed(project):
    """Stores a closed episode. Other arguments are fields of it, or of its outcome."""

    def add(distance, when="2026-03-02T12:00Z", draft="", final="", examples=(), **fields):
        episode = {
            "author": "Amani", "ref": "MRK 1:1", "source": "a", "strongs": [], "selection": "",
            "examples": [{"ref": ref} for ref in examples], "drafter": "local", "draft": draft,
            "drafter_version": "", "prompt_hash": "", "usfm": draft, "renders": [],
            "own_estimate": 0.5, "predicted_quality": 0.5, "low": None, "high": None,
            "weights": None,
        }  # fmt: skip
        episode = Episode(**{name: fields.pop(name, usual) for name, usual in episode.items()})
        outcome = {
            "author": episode.author, "created_at": datetime.fromisoformat(when).isoformat(),
            "episode_id": episode.id, "revision_id": project.history("MRK 1:1")[0].id,
            "final": final, "edit_distance": distance, "verdict": verdict(distance),
            "operations": [asdict(step) for step in operations(draft, final)], "inserted": True,
            "keys": 0, "suggested_characters": 0, "seconds": 0.0, "counts": True,
        }  # fmt: skip
        project._store.add([episode, Outcome(**outcome | fields)])

    return add
