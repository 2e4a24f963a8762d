from engine.episodes.effort import Effort, EffortMeter


def stopped_meter():
    """A meter whose clock is whatever `now[0]` says."""
    now = [0.0]
    return EffortMeter(lambda: now[0]), now


def test_keys_suggestions_and_time_add_up():
    meter, now = stopped_meter()
    meter.touch()
    now[0] = 2
    meter.touch(keys=1, suggested_characters=5)
    now[0] = 3
    assert meter.effort == Effort(1, 5, 3.0)


def test_time_stops_thirty_seconds_after_the_last_input():
    meter, now = stopped_meter()
    meter.touch()
    now[0] = 500
    meter.touch(keys=1)
    now[0] = 501
    assert meter.effort.seconds == 31


def test_time_stops_while_the_focus_is_elsewhere():
    meter, now = stopped_meter()
    meter.touch()
    now[0] = 4
    meter.pause()
    now[0] = 20
    meter.touch()
    now[0] = 21
    assert meter.effort.seconds == 5
