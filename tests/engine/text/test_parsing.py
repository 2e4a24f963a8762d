import pytest

from engine.text.parsing import in_words, is_verb


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("Gr,V,IEP3..S", "verb, indicative, perfect, passive, third person, singular"),
        ("Gr,N,,,,,GMS,", "noun, genitive, masculine, singular"),
        (
            "He,C:Vqw3ms",
            "conjunction + verb, qal, sequential imperfect, third person, masculine, singular",
        ),
        ("He,R:Ncmpc", "preposition + noun, masculine, plural, construct"),
        ("unknown", ""),
    ],
)
def test_a_parsing_is_put_in_words(code, words):
    assert in_words(code) == words
    assert is_verb(code) is ("verb" in words)
