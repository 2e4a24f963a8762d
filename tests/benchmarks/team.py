"""Times Send/Receive of a day's work on a whole Bible, through the command.

python -m tests.benchmarks.team SOURCE_FOLDER TARGET_FOLDER
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine import Project
from tests.benchmarks.dashboard import fill


def timed(title, project, place):
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "app", "sync", project, place], check=True, stdout=subprocess.DEVNULL
    )
    print(f"{title}: {time.perf_counter() - began:.1f} s", flush=True)


def work(path, passage):
    with Project.open(path) as project:
        for verse in project.verses(passage):
            for typed in range(20):
                project.save(verse.ref, f"{verse.usfm} {typed}")
            project.confirm(verse.ref, f"{verse.usfm} leo")
            project.review.notes.add(verse.ref, "Angalia")
        fill(project, 100)


def main(source, target, folder):
    village, city, stick = (folder / name for name in ("village.tertius", "city.tertius", "stick"))
    Project.create(village, source, target).close()
    timed("The first sending", village, stick)
    timed("Joining", city, stick)
    work(village, "LUK 1")
    work(city, "MRK 14")
    timed("Sending a day's work", village, stick)
    timed("Receiving one and sending another", city, stick)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(*sys.argv[1:], Path(scratch))
