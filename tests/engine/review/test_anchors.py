import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.review.anchors import follow


def followed(marked, new):
    """Brackets stand around the noted words, in the old text and in the answer."""
    span = marked.index("["), marked.index("]") - 1
    found = follow(marked.replace("[", "").replace("]", ""), span, new)
    return found and f"{new[: found[0]]}[{new[slice(*found)]}]{new[found[1] :]}"


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("राजा [घर] गया", "तब राजा अपने [घर] गया"),
        ("[царь] пришёл в свой дом", "в свой дом пришёл [царь]"),
        ("свет и [свет] и тьма", "вот свет и [свет] и тьма"),
        ("и [пришол] царь", "и [пришёл] царь"),
        ("и [царь пришёл] домой", "и [царь тихо пришёл] домой"),
        ("[царь] пришёл", "[Царь] пришёл"),
        ("神爱[世人]。", "因为神爱[世人]啊。"),
        ("𐐀𐐁 [جاء] الملك", "𐐀𐐁 𐐂 ثم [جاء] الملك"),
    ],
)
def test_a_note_follows_its_words(old, expected):
    assert followed(old, expected.replace("[", "").replace("]", "")) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("и [царь] пришёл", "и слуга пришёл"),
        ("свет был тут, а [свет] погас", "свет был тут, а огонь погас"),
        ("он [в большом доме] жил", "он в поле жил"),
        ("[царь]", ""),
    ],
)
def test_words_that_are_gone_are_not_found_elsewhere(old, new):
    assert followed(old, new) is None


AROUND = st.lists(st.sampled_from(["и", "он", "घर", "गया", "في", "光", ","]), max_size=12)
NOTED = st.lists(st.sampled_from(["царь", "राजा", "الملك", "𐐀𐐁"]), min_size=1, max_size=3)


@given(NOTED, AROUND, AROUND, AROUND, AROUND)
def test_whatever_is_done_around_the_words_they_are_found_until_they_go(noted, a, b, c, d):
    words = f"[{' '.join(noted)}]"
    old, new = " ".join([*a, words, *b]), " ".join([*c, words, *d])
    assert followed(old, new.replace("[", "").replace("]", "")) == new
    assert followed(old, " ".join(c + d)) is None
