"""What imported text becomes on its way through the drafter."""

import pytest

START = "\\id MRK\n\\c 1\n\\p\n"


def test_source_notes_reach_neither_the_drafter_nor_the_draft(make_project):
    source = START + "\\v 1 a b c\n\\v 2 a\\f + \\ft n1\\f* b\\f + \\ft n2\\f* c"
    suggestion = make_project(source, START + "\\v 1 x y z").suggest("MRK 1:2")
    assert (suggestion.source.text, suggestion.usfm()) == ("a b c", "x y z")


@pytest.mark.parametrize(
    "text",
    ["می\u200cخواهم ශ්\u200dරී a\u2060b", "បុណ្យ\u200bរំលង", "起初神创造天地", "မြန်မာ परमेश्वर"],
)
def test_drafts_keep_joiners_and_gain_no_spaces(make_project, text):
    project = make_project(START + "\\v 1 a b c\n\\v 2 a b c", f"{START}\\v 1 {text}")
    assert project.suggest("MRK 1:2").draft.text == text


def test_confirming_a_draft_in_another_encoding_corrects_nothing(make_project):
    project = make_project(START + "\\v 1 jesus\n\\v 2 jesus", START + "\\v 1 y\u00e9su")
    episode = project.open_episode(project.suggest("MRK 1:2"))
    assert project.confirm("MRK 1:2", "ye\u0301su", episode=episode).usfm == "ye\u0301su"
    ((_, outcome),) = project.episodes("MRK 1:2")
    assert (outcome.edit_distance, outcome.operations) == (0, [])
