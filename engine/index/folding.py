"""Text as the model is given it, and as a search by words compares it."""

import unicodedata
from collections.abc import Sequence

import regex

from engine.text.tokens import Span

_POINTED = regex.compile(r"(?:[\p{Script=Greek}\p{Script=Hebrew}]\p{M}*)+")
_MARKS = regex.compile(r"\p{M}+")
# In other scripts, such as Devanagari and Thai, marks are the word's own vowels.
_ACCENTS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}\p{Syriac}\u0640])\p{M}+"
    r"|[\p{Cf}\u0640]"
)
_APOSTROPHES = regex.compile("[’ʼ]")
_CLUSTER = regex.compile(r"\X")
_TERM = regex.compile(r"[\w\p{Co}](?:\S*[\w\p{Co}])?")
_LETTER = regex.compile(r"\w")


def for_embedding(text: str) -> str:
    """Hebrew and Greek lose their points and accents, which the model has seldom seen."""
    bare = _POINTED.sub(lambda run: _MARKS.sub("", unicodedata.normalize("NFD", run[0])), text)
    return unicodedata.normalize("NFC", bare)


def folded(text: str) -> str:
    """Without case, accents and invisible characters."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    # Composed again, a Korean syllable is no longer found inside a longer one.
    return unicodedata.normalize("NFC", _APOSTROPHES.sub("'", bare))


def terms_of(query: str) -> list[str]:
    return _TERM.findall(folded(query))


def _places(text: str, term: str) -> tuple[list[Span], bool]:
    """Where it stands as a whole word; or, if nowhere, where it is part of one."""
    inside, at = [], text.find(term)
    while at >= 0:
        inside.append((at, at + len(term)))
        at = text.find(term, at + 1)
    whole = [
        (start, end)
        for start, end in inside
        if not _LETTER.match(text[start - 1 : start]) and not _LETTER.match(text[end : end + 1])
    ]
    return whole or inside, bool(whole)


def fit(text: str, terms: Sequence[str]) -> int:
    """How a folded text has all the terms: 3 as a phrase, 2 as words, 1 inside words, 0 not."""
    for term in terms:
        if term not in text:
            return 0
    if not all(_places(text, term)[1] for term in terms):
        return 1
    in_a_row = len(terms) > 1 and f" {' '.join(terms)} " in f" {' '.join(_TERM.findall(text))} "
    return 3 if in_a_row else 2


def spans_of(text: str, terms: Sequence[str]) -> list[Span]:
    """Where the terms stand in the unfolded text. No letter is parted from its marks."""
    clusters = [(folded(cluster[0]), cluster.span()) for cluster in _CLUSTER.finditer(text)]
    origins = [span for letters, span in clusters for _ in letters]
    bare = "".join(letters for letters, _ in clusters)
    places = {place for term in terms for place in _places(bare, term)[0]}
    return sorted((origins[start][0], origins[end - 1][1]) for start, end in places)
