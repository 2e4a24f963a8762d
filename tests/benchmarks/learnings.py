"""How fast 1,000 learnings check a verse and a whole Bible.

python -m tests.benchmarks.learnings SOURCE_FOLDER TARGET_FOLDER
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from engine import Project
from engine.checks.findings import forbidden_wording
from engine.text.tokens import key, words

LEARNINGS, EXPRESSIONS, LIMITED = 1000, 100, 100


def rules(verses):
    """From the translation's own words, so that many match: one or two words each."""
    chance = random.Random(0)
    vocabulary = sorted({key(word.text) for verse in verses[::10] for word in words(verse.text)})
    chosen = chance.sample(
        [word for word in vocabulary if word.isalpha() and len(word) > 3], LEARNINGS
    )
    for number, word in enumerate(chosen):
        if number < EXPRESSIONS:
            yield {"expression": rf"\b{word}\w*\s+\w+"}
        elif number < EXPRESSIONS + LIMITED:
            yield {"avoid": word, "use": "x", "sources": ("God", "king")}
        else:
            yield {
                "avoid": f"{word} {chance.choice(vocabulary)}" if number % 3 == 0 else word,
                "use": "x",
            }


def learnings_alone(project):
    """Their part of `Project.check`."""
    return forbidden_wording(project._manuscript.written(), project.learnings)


def main(source, target):
    with tempfile.TemporaryDirectory() as folder:
        with Project.create(Path(folder) / "b.tertius", source, target) as project:
            verses = [verse for verse in project.verses() if verse.usfm]
            project.learnings.merge(list(rules(verses)))
            times = []
            for verse in verses[::15]:
                start = time.perf_counter()
                project.learnings.check(verse)
                times.append(1000 * (time.perf_counter() - start))
        worst = sorted(times)[-len(times) // 100]
        print(f"A verse: mean {statistics.mean(times):.2f} ms, 99% within {worst:.2f} ms")
        for title, check in (("learnings", learnings_alone), ("all checks", Project.check)):
            start = time.perf_counter()
            with Project.open(project.path, read_only=True) as again:
                found = check(again)
            seconds = time.perf_counter() - start
            print(
                f"{len(verses):,} verses, from opening, {title}: {seconds:.1f} s, "
                f"{len(found):,} findings",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
