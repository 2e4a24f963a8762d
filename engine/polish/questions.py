"""Puts the stages' questions to a language model, at a time when the drafter is not held.

The stages run with the answers that there are, and the questions that they still had are then
put. That is repeated until they have none: so a slow model never stalls typing.
"""

import json
import logging
from collections.abc import Callable
from typing import Any

Ask = Callable[[str, dict[str, str]], str]
"""Puts an instruction to a language model. The texts go apart from it, as data."""
_ROUNDS = 4
_log = logging.getLogger(__name__)


class Questions:
    """For one verse."""

    def __init__(self, ask: Ask | None) -> None:
        self._ask, self._rounds = ask, 0
        self._answers: dict[tuple[str, tuple[tuple[str, str], ...]], Any] = {}
        self._open: dict[tuple[str, tuple[tuple[str, str], ...]], None] = {}

    def answer(self, instruction: str, data: dict[str, str]) -> Any:
        """What the model's JSON said, or None. It is unchecked: the asker checks it."""
        question = instruction, tuple(data.items())
        if question not in self._answers:
            self._open[question] = None
        return self._answers.get(question)

    def put(self, before_each: Callable[[], None] = lambda: None) -> bool:
        """Whether there are new answers. A model that fails is asked no more."""
        waiting, self._open = self._open, {}
        self._rounds += 1
        for question in waiting if self._rounds <= _ROUNDS else ():
            if not self._ask:
                break
            before_each()
            try:
                reply = self._ask(f"{question[0]} Answer with JSON alone.", dict(question[1]))
            except Exception:  # noqa: BLE001 (whatever a model's client raises)
                _log.warning("The language model failed, so Polish goes on alone", exc_info=True)
                self._ask = None
            else:
                self._answers[question] = _read(reply)
        return any(self._answers.get(question) is not None for question in waiting)


def _read(reply: str) -> Any:
    try:
        answer = json.loads(reply.strip().removeprefix("```json").strip("`"))
        json.dumps(answer, ensure_ascii=False).encode()  # refuses half a character
    except (ValueError, RecursionError):
        _log.warning("An answer of the language model is not JSON, and is passed over")
        return None
    return answer
