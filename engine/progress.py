"""How long work reports, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done and all steps. It cancels by raising."""


def silent(_task: str, _done: int, _total: int) -> None:
    """The `Progress` of a caller who is not watching."""
