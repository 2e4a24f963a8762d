"""Measures which of a project's sources foretells the team's translation best."""

from engine.assistant.evidence import Evidence
from engine.progress import Progress
from engine.store.facts import Text

_MEASURED_VERSES = 400
_FEWEST_VERSES = 10
_COMPARING = "Comparing your sources"


def rank_sources(
    evidence: dict[Text, dict[str, Evidence]], letters: str, progress: Progress
) -> list[Text]:
    """Best first. Each is set against the one with most verses translated, on those they share."""
    from engine.assistant.learner import fit

    fullest, *others = sorted(evidence, key=lambda source: -len(evidence[source]))
    lead = {fullest: 0.0}
    for source in others:
        shared = [key for key in evidence[source] if key in evidence[fullest]][-_MEASURED_VERSES:]
        if len(shared) >= _FEWEST_VERSES:
            ours, theirs = (
                fit(
                    [evidence[text][key] for key in shared],
                    letters,
                    lambda *_: progress(_COMPARING, 0, 0),
                )
                for text in (source, fullest)
            )
            lead[source] = (ours - theirs) / len(shared)
    return sorted([fullest, *others], key=lambda source: -lead.get(source, -1e9))
