"""Stored references, and ranges and book names as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import BadReferenceError
from engine.scripture.books import NAMES, file_name, find_book
from engine.scripture.references import Passage, Ref

books, numbers = st.sampled_from(list(NAMES)), st.integers(1, 176)
SPELLINGS = {
    "MRK": ["mark", "Mk.", " mrk "],
    "MRK 4": ["mark4", "Mark chapter 4", "Mark ch. 4", "Mark\u00a04"],
    "MRK 4:3": ["mark 4.3", "Mk 4,3", "mark 4 3", "MARK 4V3", "Mark 4:3a", "mrk ٤:٣", "Mark 4：3"],
    "MRK 4:3-9": ["Mark 4:3–9.", "mark 4 : 3 - 9", "MRK 4:3\u200f-9", "Mark 4, verses 3-9"],
    "MRK 4:3-5:2": ["mk 4.3-5.2"],
    "MRK 4-5": ["Mark 4—5"],
    "1JN 2:1": ["1 John 2:1", "1jn2.1", "I John 2:1", "1st John 2:1", "First John 2:1"],
    "JUD 1:5": ["Jude 5"],
    "PSA 23": ["Psalm 23", "ps23"],
    "SNG 2": ["Song of Solomon 2", "song 2"],
    "ZEC 4": ["Zech 4", "Zech. 4"],
}


@pytest.mark.parametrize(("meant", "typed"), [(m, t) for m, ts in SPELLINGS.items() for t in ts])
def test_peoples_spellings_are_understood(meant, typed):
    assert str(Passage.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a reference"),
        ("4:3", "not a reference"),
        ("MRK 4:3,5", "not a reference"),
        ("MRK " + "9" * 5000, "not a reference"),
        ("Hezekiah 1", "no book called"),
        ("Jo 1", "could be Joshua or Job"),
        ("MRK 4:9-3", "ends before it begins"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_range_says_what_is_wrong(typed, cause):
    with pytest.raises(BadReferenceError, match=cause):
        Passage.parse(typed)


def test_every_english_name_finds_its_book():
    assert [find_book(name) for name in NAMES.values()] == list(NAMES)


@pytest.mark.parametrize("typed", ["\u00c9xodo 3", "E\u0301xodo 3", "exodo 3"])
def test_a_translations_own_name_is_found_however_its_accents_are_typed(typed):
    assert Passage.parse(typed, {"EXO": "E\u0301xodo"}).book == "EXO"


def test_a_bridge_lies_in_any_range_that_it_touches():
    inside = [Ref.parse(r) in Passage.parse("MRK 4:3") for r in ("MRK 4:1-3", "MRK 4:4", "LUK 4:3")]
    assert inside == [True, False, False]


def test_files_are_numbered_as_paratext_numbers_them():
    names = [file_name(code) for code in ("GEN", "MAL", "MAT", "FRT", "GLO")]
    assert names == ["01GEN.usfm", "39MAL.usfm", "41MAT.usfm", "A0FRT.usfm", "A9GLO.usfm"]


@given(books, numbers, numbers, st.integers(0, 3), st.data())
def test_a_stored_reference_reads_back(book, chapter, verse, more, data):
    part, last_part = (data.draw(st.sampled_from(["", "a", "b"])) for _ in range(2))
    heading, repeat = data.draw(st.sampled_from(["", "s1", "d"])), data.draw(st.integers(1, 3))
    ref = Ref(book, chapter, verse, verse + more, part, last_part, heading, repeat)
    assert Ref.parse(str(ref)) == ref


@given(books, st.tuples(numbers, numbers), st.tuples(numbers, numbers))
def test_a_printed_range_reads_back(book, one, other):
    passage = Passage(book, *sorted([one, other]))
    assert Passage.parse(str(passage)) == passage


@given(st.text() | st.text("mark 14:.-,v²٣").map("mk".__add__))
def test_anything_typed_is_a_range_or_a_named_error(typed):
    with suppress(BadReferenceError):
        assert Passage.parse(typed).book in NAMES
