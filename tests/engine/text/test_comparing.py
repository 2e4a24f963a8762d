"""Differences between texts, their direction, and joining annotated ones."""

import pytest

from engine.text.annotated import AnnotatedText, Annotation, joined
from engine.text.differences import edit_distance, operations
from engine.text.direction import is_right_to_left


def test_another_encoding_of_the_same_letters_is_no_edit():
    assert edit_distance("y\u00e9su", "ye\u0301su") == 0
    assert operations("na y\u00e9su", "na ye\u0301su") == []


def test_distance_is_a_share_of_the_longer_text():
    assert [edit_distance("abcd", other) for other in ("abcx", "", "abcd")] == [0.25, 1, 0]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("ὁ θεὸς ἦν", ("replace", "λόγος", "θεὸς", "ὁ", "ἦν")),
        ("ὁ λόγος", ("delete", "ἦν", "", "ὁ λόγος", "")),
        ("καὶ ὁ λόγος ἦν", ("insert", "", "καὶ", "", "ὁ λόγος ἦν")),
    ],
)
def test_an_operation_names_its_words_and_their_neighbours(new, expected):
    (found,) = operations("ὁ λόγος ἦν", new)
    assert (found.kind, found.old, found.new, found.before, found.after) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("𞤀𞤣𞤤𞤢𞤥", True), ("NIV: في البدء", True), ("परमेश्वर", False), ("12 …", None)],
)
def test_direction_follows_most_of_the_letters(text, expected):
    assert is_right_to_left(text) is expected


def test_joining_moves_annotations_with_their_words():
    parts = [AnnotatedText("ἐν"), AnnotatedText(""), AnnotatedText("ἀρχῇ", (Annotation(0, 4),))]
    assert joined(parts) == AnnotatedText("ἐν ἀρχῇ", (Annotation(3, 7),))
