"""How far two texts are apart, and which words differ."""

import unicodedata
from dataclasses import dataclass

from rapidfuzz.distance import Indel, Levenshtein

from engine.text.tokens import ZERO_WIDTH_SPACE, Token, tokenize

CONTEXT_WORDS = 3


@dataclass(frozen=True)
class Operation:
    """`position` counts the old text's tokens. `before` and `after` are the old text's words."""

    kind: str
    position: int
    old: str
    new: str
    before: str
    after: str


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def edit_distance(one: str, other: str) -> float:
    """Character Levenshtein over the longer length: 0 for the same text, 1 for nothing shared."""
    return Levenshtein.normalized_distance(_composed(one), _composed(other))


def tokens_like(text: str, whole: str, letters: str) -> list[Token]:
    """Split as the longer text `whole` calls for: by syllables, unless it marks its word breaks."""
    return tokenize(text, letters, syllables=ZERO_WIDTH_SPACE not in whole)


def _stretch(text: str, tokens: list[Token]) -> str:
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


def operations(old: str, new: str, letters: str = "") -> list[Operation]:
    """The insertions, deletions and replacements of whole tokens that turn `old` into `new`."""
    olds, news = (tokens_like(text, old + new, letters) for text in (old, new))
    same = Indel.opcodes(*([_composed(token.text) for token in side] for side in (olds, news)))
    found = []
    old_at = new_at = 0
    for block in same.as_matching_blocks():
        gone, come = olds[old_at : block.a], news[new_at : block.b]
        if gone or come:
            before = [token for token in olds[:old_at] if token.is_word][-CONTEXT_WORDS:]
            after = [token for token in olds[block.a :] if token.is_word][:CONTEXT_WORDS]
            found.append(
                Operation(
                    kind="replace" if gone and come else "delete" if gone else "insert",
                    position=old_at,
                    old=_stretch(old, gone),
                    new=_stretch(new, come),
                    before=_stretch(old, before),
                    after=_stretch(old, after),
                )
            )
        old_at, new_at = block.a + block.size, block.b + block.size
    return found
