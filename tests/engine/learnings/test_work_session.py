"""Hits, blocks, exceptions, and the decay at the end of a work session."""

import subprocess
import sys

import pytest

from engine import BadInputError, BlockedError, NotAllowedError, Project, State
from engine.learnings.learning import Learning, Severity


def only(project):
    (learning,) = project.learnings.all()
    return learning


def mend(project, ref, text="नौका आई"):
    project.save(ref, "नाव आई")
    project.confirm(ref, text)


@pytest.fixture
def blocking(project):
    project.learnings.add(avoid="नाव", use="नौका", severity=Severity.HIGH, auto_block=True)
    return project


def test_a_hit_gains_once_for_a_verse_and_session_up_to_the_ceiling(project, reopen):
    project.learnings.add(avoid="नाव", use="नौका", confidence=55)
    mend(project, "MRK 1:2")
    mend(project, "MRK 1:2", "नौका आ गई")
    assert (only(project).confidence, only(project).hits) == (65, 1)
    project = reopen(project)
    mend(project, "MRK 1:2")
    assert only(project).confidence == 74
    mend(project, "MRK 1:3")
    mend(project, "MRK 1:4")
    assert (only(project).confidence, only(project).hits) == (90, 4)
    assert only(project).last_hit


def test_wording_that_was_mended_before_any_save_is_a_hit(project):
    project.learnings.add(avoid="नाव")
    project.work_session.notice("MRK 1:2", project.learnings.check(project.verse("MRK 1:2"), "नाव"))
    assert only(project).confidence == 70
    project.confirm("MRK 1:2", "किश्ती आई")
    assert only(project).confidence == 80


def test_a_half_typed_word_is_no_hit(project):
    project.learnings.add(avoid="नाव")
    project.save("MRK 1:2", "एक नाव")
    project.confirm("MRK 1:2", "एक नाविक")
    assert only(project).hits == 0


def test_confirming_the_wording_is_evidence_against(project):
    project.learnings.add(avoid="नाव")
    mend(project, "MRK 1:2", "नाव आई।")
    last = project.learnings.history(only(project).id)[-1]
    assert (last.confidence, last.event.kind, last.event.data["text"]) == (
        70,
        "overruled",
        "नाव आई।",
    )


def test_only_a_session_with_a_confirmed_verse_decays(project, reopen):
    project.learnings.add(avoid="नाव")
    project.save("MRK 1:2", "कुछ")
    project = reopen(project)
    assert only(project).confidence == 70
    project.confirm("MRK 1:2", "कुछ")
    project.confirm("MRK 1:3", "और")
    assert only(project).confidence == 70
    project = reopen(project, 2)
    assert [step.confidence for step in project.learnings.history(only(project).id)] == [
        70,
        69,
        68,
        67,
    ]


def test_a_killed_program_decays_once(project, reopen):
    project.learnings.add(avoid="नाव")
    project.close()
    script = (
        "import os, sys; from engine import Project\n"
        "Project.open(sys.argv[1]).confirm('MRK 1:2', 'x'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, project.path]).returncode == 9
    with Project.open(project.path, read_only=True) as reader:
        assert only(reader).confidence == 70
    for _ in range(2):
        project = reopen(project)
        assert only(project).confidence == 69


def test_confidence_stops_at_its_floor():
    assert [Learning().aged(n).confidence for n in (29, 30, 40, 41)] == [41, 40, 30, 30]
    assert [Learning().aged(n).is_fading for n in (29, 30)] == [False, True]


def test_pinned_and_archived_learnings_neither_gain_nor_decay(project, reopen):
    pinned = project.learnings.pin(project.learnings.add(avoid="नाव", confidence=30).id)
    archived = project.learnings.archive(project.learnings.add(avoid="आई").id)
    mend(project, "MRK 1:2", "नौका")
    project = reopen(project, 2)
    assert [(one.confidence, one.hits) for one in project.learnings.all()] == [(90, 1), (70, 0)]
    project.learnings.pin(pinned.id, False)
    project.learnings.archive(archived.id, False)
    assert [one.confidence for one in reopen(project, 1).learnings.all()] == [89, 69]


def test_severity_drops_after_twenty_sessions_without_a_hit(blocking, reopen):
    mend(blocking, "MRK 1:2")
    project = reopen(blocking, 19)
    assert only(project).severity is Severity.HIGH
    project = reopen(project, 1)
    assert only(project).severity is Severity.MEDIUM
    assert project.changelog()[-1].kind == "demoted"
    assert [only(project).aged(n).severity for n in (19, 20, 99)] == [2, 1, 1]
    assert project.learnings.pin(only(project).id).aged(99).severity is Severity.MEDIUM


def test_a_block_stops_confirming_and_never_saving(blocking):
    with pytest.raises(BlockedError, match="Avoid “नाव”: use “नौका”"):
        blocking.confirm("MRK 1:2", "नाव आई")
    assert blocking.history("MRK 1:2") == []
    assert blocking.save("MRK 1:2", "नाव आई").state is State.TYPED
    assert blocking.confirm("MRK 1:2", "नौका\\f + \\ft नाव\\f* आई").state is State.CONFIRMED


def test_at_exactly_forty_a_learning_no_longer_blocks(blocking):
    blocking.learnings.edit(only(blocking).id, confidence=41)
    with pytest.raises(BlockedError):
        blocking.confirm("MRK 1:2", "नाव आई")
    blocking.learnings.edit(only(blocking).id, confidence=40)
    assert blocking.confirm("MRK 1:2", "नाव आई").state is State.CONFIRMED


def blocked(project):
    return [finding.ref for finding in project.check() if finding.blocks]


def test_an_exception_is_asked_for_approved_widened_and_revoked(blocking):
    blocking.people.set_roles({"Translator": "translator", "Ravi": "reviewer"})
    blocking.save("MRK 1:3", "नाव गई")
    assert blocking.confirm("MRK 1:2", "नाव, नाव", exception="A saying").state is State.CONFIRMED
    (request,) = blocking.exceptions.pending("MRK 1:2")
    assert (request.wording, request.reason, blocked(blocking)) == ("नाव", "A saying", ["MRK 1:3"])
    with pytest.raises(NotAllowedError):
        blocking.exceptions.approve(request.id)
    blocking.author = "Ravi"
    assert blocking.exceptions.approve(request.id).decided_by == "Ravi"
    assert [finding.ref for finding in blocking.check()] == ["MRK 1:3"]
    blocking.exceptions.approve(request.id, everywhere=True)
    assert blocking.check() == []
    blocking.exceptions.revoke(request.id)
    assert blocked(blocking) == ["MRK 1:2", "MRK 1:2", "MRK 1:3"]


def test_a_refusal_needs_a_reason_which_the_translator_then_sees(blocking):
    blocking.confirm("MRK 1:2", "नाव", exception="A saying")
    (request,) = blocking.exceptions.all()
    with pytest.raises(BadInputError, match="Say why"):
        blocking.exceptions.refuse(request.id, " ")
    blocking.exceptions.refuse(request.id, "It is not one")
    (finding,) = blocking.check("MRK 1")
    assert finding.blocks
    assert finding.message.endswith("An exception was refused: It is not one.")
    with pytest.raises(BadInputError, match="cannot be revoked"):
        blocking.exceptions.revoke(request.id)


def test_a_candidate_is_listed_once_and_excepts_nothing(blocking):
    blocking.save("MRK 1:2", "नाव आई")
    assert [blocking.exceptions.nominate("MRK 1:2", "नाव आई", "") for _ in range(2)] == [
        True,
        False,
    ]
    assert (blocked(blocking), blocking.exceptions.pending("MRK 1:2")) == (["MRK 1:2"], [])
