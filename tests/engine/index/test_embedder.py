from contextlib import closing

import pytest

from engine.index.embedder import Embedder
from engine.index.models import ModelError


def test_the_model_runs_apart_outlives_a_cancelled_question_and_ends_when_idle(real_model, qtbot):
    with closing(Embedder(real_model.folder, idle_seconds=1)) as embedder:
        assert not embedder.is_running
        with pytest.raises(ZeroDivisionError):
            embedder.embed(["never mind"], lambda: 1 / 0)
        storm, tormenta, bread = embedder.embed(["A storm at sea", "Tormenta en el mar", "Bread"])
        assert storm.shape == (384,)
        assert storm @ storm == pytest.approx(1, abs=1e-5)
        assert storm @ tormenta > 0.8 > 0.4 > storm @ bread
        qtbot.waitUntil(lambda: not embedder.is_running, timeout=60_000)
        with pytest.raises(ZeroDivisionError):
            embedder.embed(["again"], lambda: 1 / 0)
        assert embedder.is_running
    assert not embedder.is_running


def test_closing_ends_a_wait(real_model):
    embedder = Embedder(real_model.folder)
    with pytest.raises(ModelError, match="closed"):
        embedder.embed(["word"], embedder.close)
    assert not embedder.is_running
