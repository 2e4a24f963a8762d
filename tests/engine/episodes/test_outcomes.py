import pytest

from engine.episodes.effectiveness import ExampleRecord
from engine.episodes.outcomes import verdict


@pytest.mark.parametrize(
    ("distance", "expected"),
    [
        (0, "perfect"),
        (0.099, "minor edit"),
        (0.1, "major edit"),
        (0.499, "major edit"),
        (0.5, "rejected"),
    ],
)
def test_a_distance_has_its_verdict(distance, expected):
    assert verdict(distance) == expected


def test_an_example_is_unproven_until_its_third_use():
    record = ExampleRecord()
    for distance in (0.0, 0.05):
        record.add(distance, verdict(distance), "then")
    assert record.effectiveness == 0.5
    record.add(0.4, verdict(0.4), "now")
    assert record.effectiveness == pytest.approx(0.6 * (1 + 0.8 + 0.3) / 3 + 0.4 * (1 - 0.15))
    assert (record.uses, record.last_use) == (3, "now")
