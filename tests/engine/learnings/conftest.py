"""A small Hindi project, and work sessions at it."""

import pytest

from engine import Project

SOURCE = '\\id MRK\n\\c 1\n\\p\n\\v 1 the \\w fishers|strong="G0231"\\w* came\n' + "".join(
    f"\\v {n} the boat came\n" for n in range(2, 10)
)


@pytest.fixture
def project(make_project):
    return make_project(SOURCE)


@pytest.fixture
def reopen():
    """Closes a project and opens it again, after so many more work sessions."""
    opened = []

    def again(project, sessions=0):
        project.close()
        for number in range(sessions):
            with Project.open(project.path) as other:
                other.confirm("MRK 1:9", f"काम {len(opened)} {number}")
        opened.append(Project.open(project.path))
        return opened[-1]

    yield again
    for project in opened:
        project.close()
