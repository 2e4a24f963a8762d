"""A whole draft of a verse, with what each of its words rests on."""

from collections import Counter

import numpy as np

from engine.drafting.consensus import consensus
from engine.drafting.network import softmax
from engine.drafting.predictor import EXACT, Predictor
from engine.drafting.results import Draft, DraftWord
from engine.drafting.sampling import sample
from engine.drafting.sheet import FINISH, NEED
from engine.drafting.tracking import COVERED, prefixes
from engine.drafting.workspace import COMMON, Workspace
from engine.patterns.vocabulary import MARK

_ALTERNATIVES = 5


def compose(
    predictor: Predictor, space: Workspace, shifted: dict[int, int]
) -> tuple[Draft, dict[int, float]]:
    """The draft, and for each slot the share of the samples that held it."""
    unshifted = {new: old for old, new in shifted.items()}
    samples = [
        ([unshifted.get(slot, slot) for slot in slots], times)
        for slots, times in sample(predictor, space)
    ]
    holding: Counter[int] = Counter()
    for slots, times in samples:
        holding.update(dict.fromkeys(slots, times))
    total = sum(times for _, times in samples)
    shares = {slot: times / total for slot, times in holding.items()}
    source = space.source
    chosen = consensus(
        samples, lambda slot: space.term(slot).key, [term.key for term in source.terms]
    )
    terms = space.knowledge.surface.balanced([space.term(slot) for slot in chosen], source.terms)
    draft = _explained(predictor, space, [space.slot(term) for term in terms], shifted, shares)
    return draft, {shifted.get(slot, slot): share for slot, share in shares.items()}


def _explained(
    predictor: Predictor,
    space: Workspace,
    slots: list[int],
    shifted: dict[int, int],
    shares: dict[int, float],
) -> Draft:
    surface, source = space.knowledge.surface, space.source
    paths = prefixes(space.tables, space.sheet, slots)
    candidates, scores, _ = predictor.predict(space, paths)
    chances = softmax(scores[:, :, EXACT])
    terms = [space.term(shifted.get(slot, slot)) for slot in slots]
    spans = {i: (token.start, token.end) for i, token in enumerate(source.tokens) if token.is_word}

    def form(at: int, slot: int) -> str:
        return surface.form(
            terms[:at],
            space.term(shifted.get(slot, slot)),
            source.text,
            space.guesses.get(slot, False),
        )

    text, words = "", []
    for at, (slot, term) in enumerate(zip(slots, terms, strict=True)):
        text += surface.gap(terms[at - 1], term) if at else ""
        written = form(at, slot)
        if term.kind < MARK:
            chance = float(chances[at, candidates[at] == slot].sum())
            rivals = [
                c
                for c in candidates[at, np.argsort(-chances[at])[:10]].tolist()
                if c > FINISH and space.term(c).kind < MARK
            ]
            others = [
                other
                for other in dict.fromkeys(form(at, rival) for rival in rivals)
                if other != written
            ]
            rendered = np.flatnonzero(
                paths.source[at + 1, COVERED] - paths.source[at, COVERED] > 0.3
            ).tolist()
            words.append(
                DraftWord(
                    start=len(text),
                    end=len(text) + len(written),
                    sureness=(chance * shares.get(slot, 0.0)) ** 0.5,
                    sources=tuple(spans[i] for i in rendered if i in spans),
                    alternatives=tuple(others[:_ALTERNATIVES]),
                    guessed=slot in space.guesses
                    or (not written.islower() and any(map(space.is_new_name, rendered))),
                )
            )
        text += written
    if not words:
        return Draft()
    telling = space.seen <= max(COMMON * space.tables.totals[2], 5)
    unrendered = (paths.source[-1, COVERED] < 0.2) & (space.sheet.places[:, NEED] > 0.6)
    missed = np.flatnonzero(unrendered & telling).tolist()
    quality = np.average(
        [word.sureness for word in words], weights=[word.end - word.start for word in words]
    )
    return Draft(text, tuple(words), tuple(spans[i] for i in missed if i in spans), float(quality))
