import shutil

import pytest

from engine import Project, join_team

SOURCE = "\\id MRK\n\\c 1\n\\p\n\\v 1 one\n\\v 2 two\n\\v 3 three\n\\v 4 four\n"
TARGET = "\\id MRK\n\\c 1\n\\p\n\\v 1 एक\n"


class Team:
    """Devices that share a stick. Each is an open project, under a name of its own."""

    def __init__(self, first, folder):
        self.folder, self.stick, self.devices = folder, folder / "stick", [first]
        first.team.sync(self.stick)

    def add(self, copied=False):
        path = self.folder / f"device{len(self.devices)}.tertius"
        shutil.copy(self.devices[0].path, path) if copied else join_team(path, self.stick)
        self.devices.append(Project.open(path, author=f"Person {len(self.devices)}"))
        return self.devices[-1]

    def reopen(self, number):
        old = self.devices[number]
        old.close()
        self.devices[number] = Project.open(old.path, author=old.author)
        return self.devices[number]

    def settle(self):
        for device in self.devices + self.devices[:-1]:
            device.team.sync(self.stick)


@pytest.fixture
def team(make_project, tmp_path):
    team = Team(make_project(SOURCE, TARGET), tmp_path)
    yield team
    for device in team.devices:
        device.close()
