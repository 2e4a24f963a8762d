import pytest

from engine import BadInputError, BadReferenceError

REF = "MRK 1:2"


def test_a_thread_keeps_who_said_and_did_what(team):
    notes = team.review.notes
    thread = notes.add(REF, "यह कौन है?")
    team.author = "आशा"
    notes.reply(thread.id, "राजा का\nसेवक")
    for _ in range(2):
        assert notes.resolve(thread.id).resolved
    assert notes.count_open() == 0
    thread = notes.resolve(thread.id, False)
    assert [(m.kind, m.author, m.text) for m in thread.messages] == [
        ("opened", "रवि", "यह कौन है?"),
        ("replied", "आशा", "राजा का\nसेवक"),
        ("resolved", "आशा", ""),
        ("reopened", "आशा", ""),
    ]
    assert notes.count_open() == 1
    assert sum(event.topic == "note" for event in team.changelog()) == 4


def test_a_selection_is_taken_as_whole_words(team):
    assert team.review.notes.add(REF, "?", (1, 5)).wording == "सेवक"
    assert team.review.notes.add(REF, "?", (4, 5)).anchor is None


def test_a_note_loses_its_words_and_finds_them_again(team):
    team.review.notes.add(REF, "?", (5, 7))
    team.save(REF, "सेवक बाहर गया।")
    assert team.review.notes.placed(REF)[0].words_are_gone
    team.save(REF, "तब \\add वह\\add* सेवक घर गया।")
    (placed,) = team.review.notes.placed(REF)
    assert placed.text[slice(*placed.span)] == "घर"


def test_a_note_may_be_on_an_empty_verse_or_on_text_not_yet_saved(team):
    team.review.notes.add("MRK 1:3", "कठिन है")
    team.review.notes.add("MRK 1:3", "?", (3, 5), "वह सो गया")
    team.save("MRK 1:3", "तब वह सो गया")
    assert [one.span for one in team.review.notes.placed("MRK 1:3")] == [None, (6, 8)]


def test_bad_input_stores_nothing(team):
    notes = team.review.notes
    for action in (
        lambda: notes.add(REF, "  "),
        lambda: notes.add(REF, "\ud800"),
        lambda: notes.add(REF, "?", (3, 99)),
        lambda: notes.reply("none", "?"),
    ):
        with pytest.raises(BadInputError):
            action()
    with pytest.raises(BadReferenceError):
        notes.add("MRK 9:9", "?")
    assert notes.placed() == []
