"""How well drafts have turned out when a verse was among their examples."""

from collections import Counter
from dataclasses import dataclass, field

from engine.episodes.outcomes import Verdict
from engine.store.store import Store

UNPROVEN = 0.5
USES_TO_PROVE = 3
_WORTH: dict[str, float] = {Verdict.PERFECT: 1.0, Verdict.MINOR: 0.8, Verdict.MAJOR: 0.3}
_SHARE_OF_VERDICTS = 0.6


@dataclass
class ExampleRecord:
    verdicts: Counter[str] = field(default_factory=Counter)
    mean_distance: float = 0.0
    last_use: str = ""

    @property
    def uses(self) -> int:
        return self.verdicts.total()

    def add(self, distance: float, verdict: str, moment: str) -> None:
        self.verdicts[verdict] += 1
        self.mean_distance += (distance - self.mean_distance) / self.uses
        self.last_use = moment

    @property
    def effectiveness(self) -> float:
        if self.uses < USES_TO_PROVE:
            return UNPROVEN
        success = sum(_WORTH.get(name, 0) * n for name, n in self.verdicts.items()) / self.uses
        return _SHARE_OF_VERDICTS * success + (1 - _SHARE_OF_VERDICTS) * (1 - self.mean_distance)


class ExampleRecords:
    """Derived from the stored outcomes, and so never stored themselves."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._records: dict[str, ExampleRecord] = {}
        self._seen = 0

    def catch_up(self) -> None:
        for seq, examples, distance, verdict, moment in self._store.example_uses(self._seen):
            self._seen = seq
            for example in examples:
                record = self._records.setdefault(example["ref"], ExampleRecord())
                record.add(distance, verdict, moment)

    def effectiveness(self, ref: str) -> float:
        return self._records[ref].effectiveness if ref in self._records else UNPROVEN
