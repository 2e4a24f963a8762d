"""A reviewer's work on verses."""

from engine.assistant.assistant import Assistant
from engine.assistant.parts import Parts


class Reviewing:
    def __init__(self, assistant: Assistant, parts: Parts) -> None:
        self._assistant, self._parts = assistant, parts
