"""The six schemes, custom rules, and guessing a scheme."""

import pytest

from engine.errors import BadInputError
from engine.scripture.versification import SCHEMES, Versification, likeliest_scheme, standard


@pytest.mark.parametrize(
    ("scheme", "place", "original"),
    [
        ("eng", ("MAL", 4, 1), ("MAL", 3, 19)),
        ("eng", ("PSA", 51, 1), ("PSA", 51, 3)),
        ("eng", ("JOL", 2, 28), ("JOL", 3, 1)),
        ("eng", ("2CO", 13, 14), ("2CO", 13, 13)),
        ("eng", ("MRK", 1, 1), ("MRK", 1, 1)),
        *((scheme, ("PSA", 22, 1), ("PSA", 23, 1)) for scheme in ("lxx", "vul", "rsc", "rso")),
    ],
)
def test_verses_convert_to_the_original_numbering_and_back(scheme, place, original):
    assert standard(scheme).convert(place, standard("org")) == [original]
    assert standard("org").convert(original, standard(scheme)) == [place]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_hebrew_and_greek_verse_lands_on_a_verse_that_the_scheme_has(scheme):
    org, other = standard("org"), standard(scheme)
    mapped = {
        o for place, originals in other.to_original.items() if other.has(place) for o in originals
    }
    assert [o for o in mapped if not any(map(other.has, org.convert(o, other)))] == []


def test_one_verse_may_be_two_in_another_scheme():
    places = standard("org").convert(("2CO", 13, 12), standard("eng"))
    assert places == [("2CO", 13, 12), ("2CO", 13, 13)]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_shipped_tables_agree_with_the_published_ones(data, scheme):
    text = (data / "versification" / f"{scheme}.vrs").read_text("utf-8-sig")
    published, shipped = Versification().amended(text), standard(scheme)
    assert (shipped.lengths, shipped.excluded) == (published.lengths, published.excluded)
    differing = {
        place
        for place in shipped.to_original | published.to_original
        if set(shipped.to_original.get(place, ())) != set(published.to_original.get(place, ()))
    }
    added = {("2CO", 13, 13), ("2CO", 13, 14), ("ISA", 64, 1)}
    assert differing == (added if scheme == "eng" else set())


def test_custom_rules_lie_over_a_scheme_and_leave_it_alone():
    rules = "\ufeff# ours\r\n3JN 1:14\r\n-MAT 17:21\r\nmrk 9:1-2 = MRK 8:39-40 # moved\r\n"
    custom = standard("eng").amended(rules + "*EXO 28:29,-,a\nJOL 1:20 2:5 END")
    assert custom.convert(("MRK", 9, 2), standard("org")) == [("MRK", 8, 40)]
    assert ("MAT", 17, 21) in custom.excluded
    assert custom.lengths["JOL"] == {1: 20, 2: 5}
    assert not custom.has(("3JN", 1, 15))
    assert standard("eng").has(("3JN", 1, 15))


def test_a_bad_rule_is_named_with_its_line():
    with pytest.raises(BadInputError, match=r"custom.vrs, line 2: “MRK nine”"):
        standard("eng").amended("# ours\nMRK nine")


def test_an_unknown_scheme_lists_the_known_ones():
    with pytest.raises(BadInputError, match="eng, org, lxx"):
        standard("kjv")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_whole_bible_shows_its_scheme(scheme):
    lengths = standard(scheme).lengths
    assert likeliest_scheme((b, c, v) for b in lengths for c, v in lengths[b].items()) == scheme


def test_a_verse_that_english_lacks_shows_hebrew_numbering():
    assert likeliest_scheme([("MAL", 3, 24)]) == "org"


def test_an_unfinished_chapter_does_not_pass_for_a_rare_scheme():
    assert standard("vul").lengths["MRK"][4] == 40
    assert likeliest_scheme([("MRK", 3, 35), ("MRK", 4, 40)]) == "eng"
