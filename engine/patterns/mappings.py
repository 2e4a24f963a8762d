"""Word mappings, counted from the links, and the source words whose renderings disagree."""

import re
from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import LCSseq

from engine.numeric.compiled import Array
from engine.patterns.corpus import VERSE, WORD_ID
from engine.patterns.rows import Disagreement, Mapping
from engine.patterns.survey import Survey, groups
from engine.patterns.vocabulary import Term, skeleton

PRUNED_BELOW = 0.1
"""A mapping that was seen once is pruned where its confidence is lower."""
NOISE_BELOW = 0.02
_RIVAL_SHARE = 0.15
_SAME_STEM = 0.6
_STRONG = re.compile(r"[GH]\d")


def strong_of(term: Term) -> str:
    return term.root if _STRONG.match(term.root) else ""


def same_stem(one: str, other: str) -> bool:
    """Whether two words look like forms of one, whichever end the language inflects."""
    one, other = skeleton(one), skeleton(other)
    shorter = min(len(one), len(other))
    return one == other or (
        shorter > 2
        and LCSseq.similarity(one, other) >= max(_SAME_STEM * shorter, min(shorter - 1, 3))
    )


def _linked(survey: Survey, only: str) -> Iterator[tuple[int, int, Array]]:
    """Each lexeme and target word, with the source rows at which they are linked."""
    (sources, targets), (ids, terms) = survey.links, survey.lexemes
    lexemes = ids[survey.source[sources, WORD_ID]]
    if only:
        kept = np.array([only in (term.key, term.root) for term in terms])[lexemes]
        sources, targets, lexemes = sources[kept], targets[kept], lexemes[kept]
    for code, found in groups(lexemes << 32 | survey.target[targets, WORD_ID]):
        yield (
            code >> 32,
            code & 0xFFFFFFFF,
            np.unique(sources[found]) if len(found) > 1 else sources[found],
        )


def mappings(survey: Survey, only: str = "") -> list[Mapping]:
    """Content words first, and the most frequent of those.

    `only` is a source word's key, or a Strong's number.
    """
    terms, targets, uses = (
        survey.lexemes[1],
        survey.corpus.targets.terms,
        survey.source_uses.tolist(),
    )
    found: tuple[list[Mapping], list[Mapping]] = [], []
    for lexeme, word, rows in _linked(survey, only):
        confidence, term = len(rows) / uses[lexeme], terms[lexeme]
        if confidence >= (PRUNED_BELOW if len(rows) == 1 else NOISE_BELOW):
            refs = survey.refs(survey.source[rows, VERSE])
            found[not survey.source_content[lexeme]].append(
                Mapping(
                    survey.source_form(term),
                    survey.form(targets[word]),
                    len(rows),
                    refs,
                    strong_of(term),
                    confidence,
                )
            )
    return [row for rows in found for row in sorted(rows, key=lambda mapping: -mapping.count)]


def disagreements(survey: Survey) -> list[Disagreement]:
    """Forms of one word are no disagreement, nor are words that render a source word together."""
    terms, targets = survey.lexemes[1], survey.corpus.targets.terms
    renderings: dict[int, list[tuple[int, set[int]]]] = {}
    for lexeme, word, rows in _linked(survey, ""):
        if (
            survey.source_content[lexeme]
            and survey.target_content[word]
            and survey.source_uses[lexeme] > 3
        ):
            renderings.setdefault(lexeme, []).append((word, set(rows.tolist())))
    found = []
    for lexeme, options in renderings.items():
        families: list[tuple[Term, set[int]]] = []
        for word, places in sorted(options, key=lambda option: -len(option[1]))[:30]:
            kin = (
                own
                for term, own in families
                if same_stem(term.key, targets[word].key) or 2 * len(own & places) > len(places)
            )
            if (family := next(kin, None)) is None:
                families.append((targets[word], places))
            else:
                family |= places
        uses = int(survey.source_uses[lexeme])
        rivals = sorted(
            (f for f in families if len(f[1]) >= max(2, _RIVAL_SHARE * uses)),
            key=lambda f: -len(f[1]),
        )
        if len(rivals) > 1:
            rows = np.array([row for _, places in reversed(rivals) for row in sorted(places)])
            shown = tuple((survey.form(term), len(places)) for term, places in rivals)
            term = terms[lexeme]
            found.append(
                Disagreement(
                    survey.source_form(term),
                    shown[0][0],
                    uses,
                    survey.refs(survey.source[rows, VERSE]),
                    strong_of(term),
                    shown,
                    shown[0][1] / uses,
                )
            )
    return sorted(found, key=lambda row: -row.renderings[1][1])
