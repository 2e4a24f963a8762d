"""A small Hindi project, with a translator and a reviewer."""

import pytest

HEAD = "\\id MRK\n\\c 1\n\\p\n"


@pytest.fixture
def team(make_project):
    """Verse 1 was imported, Asha confirmed verse 2, and Ravi the reviewer is at work."""
    project = make_project(
        f"{HEAD}\\v 1 The king came.\n\\v 2 The servant went home.\n\\v 3 He slept.\n",
        f"{HEAD}\\v 1 राजा आया।\n",
    )
    project.people.set_roles({"आशा": "translator", "रवि": "reviewer"})
    project.author = "आशा"
    project.confirm("MRK 1:2", "सेवक घर गया।")
    project.author = "रवि"
    return project
