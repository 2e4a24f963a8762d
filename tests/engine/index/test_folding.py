import unicodedata

import pytest

from engine.index.folding import fit, folded, for_embedding, spans_of, terms_of


@pytest.mark.parametrize(
    ("text", "bare"),
    [("Ἐν ἀρχῇ ἦν ὁ λόγος", "Εν αρχη ην ο λογος"), ("בְּרֵאשִׁ֖ית בָּרָ֣א", "בראשית ברא")],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_hebrew_and_greek_are_embedded_bare(text, bare, form):
    assert for_embedding(unicodedata.normalize(form, text)) == bare


@pytest.mark.parametrize("text", ["Jesús dijo", "परमेश्वर ने", "فِي الْبَدْءِ", "Việt", "мой", "พระเจ้า"])
def test_no_other_script_loses_its_marks(text):
    assert for_embedding(text) == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    ("text", "query", "marked"),
    [
        ("Y JESÚS dijo", "jesus", ["JESÚS"]),
        ("Jesu\u0301 dijo", "jesu", ["Jesu\u0301"]),
        ("ὁ Λόγος ἦν", "ΛΟΓΟΣ", ["Λόγος"]),
        ("וְאֵת הָאָרֶץ", "ארץ", ["אָרֶץ"]),
        ("فِي الْبَدْءِ", "البدء", ["الْبَدْءِ"]),
        ("起初神创造天地", "创造", ["创造"]),
        ("the camel’s hair", "“camel's”,", ["camel’s"]),
        ("son of a person", "son", ["son"]),
        ("𐐀 Straße", "strasse", ["Straße"]),
    ],
)
def test_words_are_found_and_marked_whatever_their_case_and_accents(text, query, marked):
    terms = terms_of(query)
    assert fit(folded(text), terms)
    assert [text[start:end] for start, end in spans_of(text, terms)] == marked


def test_vowel_signs_are_no_accents():
    assert not fit(folded("कुल"), terms_of("कल"))


def test_a_phrase_beats_words_which_beat_parts_of_words():
    texts = ["the son, of man", "man of the son", "a person of many", "the son"]
    assert [fit(text, terms_of("son of man")) for text in texts] == [3, 2, 1, 0]
