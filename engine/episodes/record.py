"""What the stored outcomes add up to. It is derived from them, and so never stored itself."""

from collections import defaultdict

from engine.episodes.effectiveness import UNPROVEN, ExampleRecord
from engine.ranking.uncertainty import Calibration
from engine.store.store import Store


class Record:
    def __init__(self, store: Store) -> None:
        self._store, self._seen = store, 0
        self.examples: dict[str, ExampleRecord] = defaultdict(ExampleRecord)
        self.calibrations: dict[str, Calibration] = defaultdict(Calibration)
        """By drafter."""

    def catch_up(self) -> None:
        for episode, outcome in self._store.outcomes_after(self._seen):
            self._seen = outcome.seq
            if outcome.counts:
                distance = outcome.edit_distance
                self.calibrations[episode.drafter].add(
                    episode.own_estimate, episode.predicted_quality, 1 - distance
                )
                for example in episode.examples:
                    self.examples[example["ref"]].add(distance, outcome.verdict, outcome.created_at)

    def effectiveness(self, ref: str) -> float:
        return self.examples[ref].effectiveness if ref in self.examples else UNPROVEN
