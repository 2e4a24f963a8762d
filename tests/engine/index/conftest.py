from tests.engine.index.real_model import real_model, with_model  # noqa: F401
